import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWork } from "../importing/use-work";
import { story } from "../view/store";
import { restore } from "./Removed";

const SHOWN_MS = 12_000;

/** The id of the article that was just removed. */
export const removed = signal<string | null>(null);

function dismiss() {
  removed.value = null;
}

function Removal({ id }: { id: string }) {
  const { status, busy, run } = useWork();
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [busy]);
  const undo = () => run("Restoring", () => restore(story.value.name, id).then(dismiss));
  return (
    <div class="toast" role="status" aria-busy={busy}>
      {status.error ?? "Article removed. It can be restored under Sources."}
      <button type="button" class="link" disabled={busy} onClick={undo}>
        Undo
      </button>
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}

export const RemovalToast = () => (removed.value ? <Removal key={removed.value} id={removed.value} /> : null);
