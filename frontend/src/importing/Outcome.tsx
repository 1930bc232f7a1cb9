import { useLayoutEffect, useRef } from "preact/hooks";
import { request, storyApi, storyPage } from "../api/client";
import type { Story } from "../api/types";
import { afterChanges } from "../live/changes";
import type { Change } from "../live/types";
import { sourcesPage } from "../sources/address";
import { plural } from "../ui/numbers";
import { useFollow } from "../ui/use-follow";
import { useWork } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";
import { Report } from "./Report";
import type { Job } from "./types";

function WayOn({ name }: { name: string }) {
  const answer = useFollow<Story>(() => afterChanges(storyApi(name)));
  const story = answer.data.value;
  // A story without articles has no answer.
  const href = answer.error.value ? sourcesPage(name) : storyPage(name);
  return (
    <>
      {story && (
        <p class="quiet">
          The story has {plural(story.articles, "article")} and is read as {story.language_name}.{" "}
          <a class="link" href={sourcesPage(name)}>
            Change
          </a>
        </p>
      )}
      {(story || answer.error.value) && (
        <a class="button primary" href={href}>
          Open {name}
        </a>
      )}
    </>
  );
}

interface Props {
  job: Job;
  /** What goes on after the import, if anything. */
  sequel?: string;
  /** Whether to lead to the story, which is not on the screen. */
  leading: boolean;
  onMore(): void;
}

/** A finished import: its report, the way back and the way on. */
export function Outcome({ job: { story, report }, sequel, leading, onMore }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.focus(), []);
  const { status, busy, run } = useWork<Change>();
  const undo = () => run("Undoing", () => request(storyApi(story, `/imports/${report?.id}`), "DELETE"));

  return (
    <div class="importer outcome" ref={element} tabIndex={-1}>
      {status.done ? (
        <div role="status">
          <h3>Undone: {plural(status.done.changed, "article")} taken out</h3>
        </div>
      ) : (
        report && <Report report={report} />
      )}
      {sequel && <p>{sequel}</p>}
      <fieldset class="import-foot" disabled={busy}>
        <WorkStatus status={status} />
        <div class="actions">
          {!status.done && report?.id != null && report.imported > 0 && (
            <button type="button" class="button" onClick={undo}>
              Undo import
            </button>
          )}
          <button type="button" class="button" onClick={onMore}>
            Import more
          </button>
          {leading && <WayOn name={story} />}
        </div>
      </fieldset>
    </div>
  );
}
