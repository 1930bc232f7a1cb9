import { request, storyPage } from "../api/client";
import type { Job } from "../api/types";
import { ProgressBar } from "../importing/ProgressBar";
import { useJob } from "../importing/use-job";

export function Sample() {
  const { status, run } = useJob((job) => location.assign(storyPage(job.story)));
  return (
    <div class="sample">
      <p class="quiet">
        No files at hand?{" "}
        <button
          type="button"
          class="link"
          disabled={status.progress !== undefined}
          onClick={() => run(() => request<Job>("/api/sample", "POST"))}
        >
          Open the sample
        </button>
        , a fictional, model-written story.
      </p>
      {status.progress && <ProgressBar progress={status.progress} />}
      {status.error && (
        <p class="notice" role="alert">
          {status.error}
        </p>
      )}
    </div>
  );
}
