import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { story } from "../view/store";
import { catchUp, updating } from "./updating";
import { watchVersion } from "./watch";

/** Keeps the page up to date, and says so while that takes time or fails. */
export function Live({ children }: { children?: ComponentChildren }) {
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => watchVersion(story.value.name, catchUp, setTrouble), []);
  return (
    <div class="live" aria-live="polite">
      {children}
      {updating.value && !trouble && <span class="quiet">Updating…</span>}
      {trouble && (
        <span class="failure" title={trouble}>
          {trouble}
        </span>
      )}
    </div>
  );
}
