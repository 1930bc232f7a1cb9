import { useEffect, useState } from "preact/hooks";
import { formatCount } from "../ui/numbers";
import { commit, story } from "../view/store";
import { set } from "../view/view";
import { additions, markAsSeen } from "./news";
import { catchUp, updating } from "./updating";
import { watchVersion } from "./watch";

function NewCount() {
  const { articles = 0, days = [] } = additions.data.value ?? {};
  const [from, to] = [days[0]?.date, days.at(-1)?.date];
  if (!from || !to) return null;
  return (
    <span class="new-count">
      <button
        type="button"
        title="Articles added since your last visit. Click to go to their days."
        onClick={() => commit(set({ window: { from, to }, page: 1, tab: "articles" }))}
      >
        {formatCount(articles)} new
      </button>
      <button type="button" aria-label="Mark as seen" title="Mark as seen" onClick={markAsSeen}>
        ×
      </button>
    </span>
  );
}

/** Keeps the explorer up to date, and says what has come. */
export function Live() {
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => watchVersion(story.value.name, catchUp, setTrouble), []);
  return (
    <div class="live" aria-live="polite">
      <NewCount />
      {updating.value && !trouble && <span class="quiet">Updating…</span>}
      {trouble && (
        <span class="failure" title={trouble}>
          {trouble}
        </span>
      )}
    </div>
  );
}
