import { useLayoutEffect, useRef } from "preact/hooks";
import { request, storyApi, storyPage } from "../api/client";
import type { Story } from "../api/types";
import { afterChanges } from "../live/changes";
import type { Change } from "../live/types";
import { sourcesPage } from "../sources/address";
import { plural } from "../ui/numbers";
import { useFollow } from "../ui/use-follow";
import { Report } from "./Report";
import type { Job } from "./types";
import { useWork } from "./use-work";
import { WorkStatus } from "./WorkStatus";

/** A finished import: its report, the way back and the way on. */
export function Outcome({ job: { story: name, report }, onMore }: { job: Job; onMore(): void }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.focus(), []);
  const { status, busy, run } = useWork<Change>();
  // A story without articles has no answer.
  const story = useFollow<Story>(() => afterChanges(storyApi(name))).data.value;
  const undo = () => run("Undoing", () => request(storyApi(name, `/imports/${report?.id}`), "DELETE"));

  return (
    <div class="importer outcome" ref={element} tabIndex={-1}>
      {status.done ? (
        <h3>Undone: {plural(status.done.changed, "article")} taken out</h3>
      ) : (
        report && <Report report={report} />
      )}
      {story && (
        <p class="quiet">
          {name} has {plural(story.articles, "article")} and is read as {story.language_name}.{" "}
          <a class="link" href={sourcesPage(name)}>
            Sources and language
          </a>
        </p>
      )}
      <WorkStatus status={status} />
      <div class="actions">
        {!status.done && report !== null && report.imported > 0 && (
          <button type="button" class="button" disabled={busy} onClick={undo}>
            Undo import
          </button>
        )}
        <button type="button" class="button" onClick={onMore}>
          Import more
        </button>
        {story && location.pathname === "/" && (
          <a class="button primary" href={storyPage(name)}>
            Open {name}
          </a>
        )}
      </div>
    </div>
  );
}
