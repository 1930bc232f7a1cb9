import { request, storyApi } from "../api/client";
import { afterChanges } from "../live/changes";
import { plural } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { runJob } from "../work/jobs";
import { useWork } from "../work/use-work";
import { formatMoment } from "./moments";
import { Section } from "./Section";
import type { Feed } from "./types";

export function Feeds({ name }: { name: string }) {
  const listed = useAnswer<{ feeds: Feed[] }>(afterChanges(storyApi(name, "/feeds")));
  const feeds = listed.data.value?.feeds;
  const { status, run } = useWork();
  const refresh = () => run("Starting", (tell) => runJob(tell, storyApi(name, "/feeds/refresh")));
  const resume = ({ url, keywords }: Feed) =>
    run("Starting", (tell) => runJob(tell, storyApi(name, "/feeds"), "POST", { url, keywords }));
  const unsubscribe = (id: number) =>
    run("Unsubscribing", () => request(storyApi(name, `/feeds/${id}`), "DELETE"));

  return (
    <Section title="Feeds" status={status} resource={listed}>
      <ul class="source-list">
        {feeds?.map((feed) => (
          <li key={feed.id}>
            <div>
              <strong>{feed.url}</strong>
              {feed.keywords && <p class="quiet">Only entries with: {feed.keywords}</p>}
              {feed.error && (
                <p class="failure">
                  Failed {formatMoment(feed.last_check)}: {feed.error}
                </p>
              )}
              <p class="quiet">
                Last read {formatMoment(feed.last_success)}: {plural(feed.imported, "new article")}.{" "}
                {feed.paused
                  ? "Paused, as it came with an archive."
                  : `Next check ${formatMoment(feed.next_check)}.`}
              </p>
            </div>
            {feed.paused && (
              <button type="button" class="button" onClick={() => resume(feed)}>
                Resume
              </button>
            )}
            <button
              type="button"
              class="button"
              title="Its articles stay"
              onClick={() => unsubscribe(feed.id)}
            >
              Unsubscribe
            </button>
          </li>
        ))}
      </ul>
      {feeds?.length === 0 ? (
        <p class="quiet">None. Follow one under “Add articles”, and the story grows by itself.</p>
      ) : (
        <button type="button" class="button" onClick={refresh}>
          Refresh now
        </button>
      )}
    </Section>
  );
}
