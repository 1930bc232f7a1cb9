import type { Period } from "../api/types";
import { hasArticles, trim } from "../days/days";
import { adjust } from "../scope/scoping";
import { formatCount } from "../ui/numbers";
import { commit, story } from "../view/store";
import { set } from "../view/view";
import { additions, markAsSeen } from "./news";

/** The count is the whole story's, so a scope that has nothing on these days is left first. */
async function visit(days: Period) {
  if (!hasArticles(story.value, days)) await adjust({ scope: null, as_of: null });
  commit(set({ window: trim(days, story.value), page: 1, tab: "articles" }));
}

export function NewCount() {
  const { articles = 0, days = [] } = additions.data.value ?? {};
  const [from, to] = [days[0]?.date, days.at(-1)?.date];
  if (!from || !to) return null;
  return (
    <span class="new-count">
      <button
        type="button"
        title="Articles added since your last visit. Click to go to their days."
        onClick={() => visit({ from, to })}
      >
        {formatCount(articles)} new
      </button>
      <button type="button" aria-label="Mark as seen" title="Mark as seen" onClick={markAsSeen}>
        ×
      </button>
    </span>
  );
}
