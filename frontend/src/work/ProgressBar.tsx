import type { Progress } from "./jobs";

export function ProgressBar({ progress: { stage, share, cancel } }: { progress: Progress }) {
  return (
    <div class="progress" role="status">
      <span>{stage}…</span>
      {cancel && (
        <button type="button" class="link" onClick={cancel}>
          Cancel
        </button>
      )}
      {share === null ? (
        <progress aria-label={stage} key="unknown" />
      ) : (
        <progress aria-label={stage} key="known" value={share} />
      )}
    </div>
  );
}
