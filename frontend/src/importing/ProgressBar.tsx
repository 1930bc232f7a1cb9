import type { Progress } from "./jobs";

export function ProgressBar({ progress: { stage, share } }: { progress: Progress }) {
  return (
    <div class="progress" role="status">
      {stage}…
      {share === null ? (
        <progress aria-label={stage} key="unknown" />
      ) : (
        <progress aria-label={stage} key="known" value={share} />
      )}
    </div>
  );
}
