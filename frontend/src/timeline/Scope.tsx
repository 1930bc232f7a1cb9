import { formatPeriod } from "../days/format";
import { ProgressBar } from "../importing/ProgressBar";
import { Chip } from "../ui/Chip";
import { Failed } from "../ui/Failed";
import { Waiting } from "../ui/Waiting";
import { commit, part, thread } from "../view/store";
import { set } from "../view/view";
import { progress, threaded, timeline } from "./answers";
import { zoomTo } from "./breakpoints";

const period = part("period");
const method = part("method");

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

export function MethodSwitch() {
  const on = method.value === "paper";
  return (
    <label class="switch" title="Hu et al. 2011: breakpoints where the themes of the articles change most">
      <input
        type="checkbox"
        checked={on}
        onChange={() =>
          commit(set({ method: on ? null : "paper", length: null, nullStates: null, why: null }))
        }
      />
      The paper’s method
    </label>
  );
}

/** Progress, failure, or the server's note on why the timeline is as it is. */
export function Notes() {
  const answer = timeline.data.value;
  return (
    <>
      {progress.value && <ProgressBar progress={progress.value} />}
      <Failed resource={timeline} />
      {!progress.value && <Waiting resource={timeline}>Finding the turning points</Waiting>}
      {answer?.note && (
        <p class={answer.breakpoints.length > 0 ? "timeline-note" : "explanation"} role="status">
          {answer.note}
        </p>
      )}
    </>
  );
}
