import type { Graph } from "../api/types";
import { contains, lengthOf, nearestDay } from "../days/days";
import { formatDay } from "../days/format";
import { centredOn } from "../time-slider/windows";
import { plural } from "../ui/numbers";
import { commit, story } from "../view/store";
import { moveWindow } from "../view/view";
import { tracked } from "./answers";

/** Why the tracked term stands alone, and the way to a day on which more is said of it. */
export function Absent({ graph }: { graph: Graph }) {
  const mentions = graph.nodes[0]?.count ?? 0;
  const elsewhere = tracked.value?.days.filter(({ date }) => !contains(graph, date)) ?? [];
  const nearest = nearestDay(elsewhere, graph);
  return (
    <div class="explanation beneath" role="status">
      <p>
        {mentions === 0
          ? "Not mentioned in this window."
          : `${plural(mentions, "mention")} in this window, too few to tie it to other terms.`}
      </p>
      {nearest && (
        <button
          type="button"
          class="button"
          onClick={() => commit(moveWindow(centredOn(nearest, lengthOf(graph), story.value)))}
        >
          Go to its mention on {formatDay(nearest)}
        </button>
      )}
    </div>
  );
}
