import { request, storyPage } from "../api/client";
import { finished, type OnProgress } from "../importing/jobs";
import type { Job } from "../importing/types";
import { useWork } from "../importing/use-work";
import { WorkStatus } from "../importing/WorkStatus";

async function openSample(tell: OnProgress) {
  const { story } = await finished(await request<Job>("/api/sample", "POST"), tell);
  location.assign(storyPage(story));
}

export function Sample() {
  const { status, busy, run } = useWork();
  return (
    <div class="sample">
      <p class="quiet">
        No files at hand?{" "}
        <button type="button" class="link" disabled={busy} onClick={() => run("Starting", openSample)}>
          Open the sample
        </button>
        , a fictional, model-written story.
      </p>
      <WorkStatus status={status} />
    </div>
  );
}
