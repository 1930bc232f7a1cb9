import { Failed } from "../ui/Failed";
import { Waiting } from "../ui/Waiting";
import { ProgressBar } from "../work/ProgressBar";
import { progress, timeline } from "./answers";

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
