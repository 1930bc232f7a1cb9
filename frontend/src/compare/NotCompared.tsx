import { formatPeriod } from "../days/format";
import { commit, view } from "../view/store";
import { set } from "../view/view";

/** Above the tabs that know nothing of a comparison's sides. */
export function NotCompared() {
  const { window, versus } = view.value;
  const swap = versus && set({ window: versus, versus: window, side: null, page: 1 });
  return (
    <p class="not-compared quiet">
      {swap ? (
        <>
          Not split by side: the window here is {formatPeriod(window)}.{" "}
          <button type="button" class="link" onClick={() => commit(swap)}>
            Swap the periods
          </button>
        </>
      ) : (
        "Not split by side: this tab holds all outlets. Click a line in the graph for each side’s sentences."
      )}
    </p>
  );
}
