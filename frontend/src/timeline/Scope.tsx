import { formatPeriod } from "../days/format";
import { Chip } from "../ui/Chip";
import { commit, part, thread } from "../view/store";
import { set } from "../view/view";
import { threaded } from "./answers";
import { zoomTo } from "./breakpoints";

const period = part("period");

/** What narrows the timeline: a period, and the user's terms. */
export function Scope() {
  return (
    <>
      {period.value && (
        <span class="period">
          <Chip
            text={formatPeriod(period.value)}
            action="Zoom out to the whole story"
            onRemove={() => commit(zoomTo(null))}
          />
        </span>
      )}
      {thread.value.length > 0 && (
        <label class="switch">
          <input
            type="checkbox"
            checked={threaded.value}
            onChange={() => commit(set({ threaded: !threaded.value, length: null }))}
          />
          <span>
            Only <mark>{thread.value.join(" + ")}</mark>
          </span>
        </label>
      )}
    </>
  );
}
