import { storyPage } from "../api/client";
import { type OnProgress, runJob } from "../work/jobs";
import { useWork } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";

async function openSample(tell: OnProgress) {
  const { story } = await runJob(tell, "/api/sample");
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
