import { useEffect } from "preact/hooks";
import { request, storyApi } from "../api/client";
import { formatPeriod } from "../days/format";
import { afterChanges } from "../live/changes";
import { Confirm } from "../ui/Confirm";
import { formatCount } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { runJob } from "../work/jobs";
import { useWork } from "../work/use-work";
import { Section } from "./Section";
import type { Search } from "./types";

const PAUSE_MS = 2000;

export function Searches({ name }: { name: string }) {
  const listed = useAnswer<{ searches: Search[] }>(afterChanges(storyApi(name, "/gdelt")));
  const searches = listed.data.value?.searches ?? [];
  const { status, run } = useWork();
  useEffect(() => {
    if (!searches.some(({ running }) => running)) return;
    const timer = setTimeout(listed.reload, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [searches]);

  const resume = ({ query, from, to, limit, full_text }: Search) =>
    run("Starting", (tell) =>
      runJob(tell, storyApi(name, "/gdelt"), "POST", { query, from, to, limit, full_text }),
    );
  const discard = (id: number) => run("Discarding", () => request(storyApi(name, `/gdelt/${id}`), "DELETE"));

  if (searches.length === 0 && !status.error) return null;
  return (
    <Section title="Unfinished GDELT searches" status={status}>
      <ul class="source-list">
        {searches.map((search) => (
          <li key={search.id}>
            <div>
              <strong>{search.query}</strong>
              <p class="quiet">
                {formatPeriod(search)} · {formatCount(search.listed)} found, {formatCount(search.visited)}{" "}
                fetched · {search.running ? "running" : "interrupted"}
              </p>
            </div>
            {!search.running && (
              <button type="button" class="button" onClick={() => resume(search)}>
                Resume
              </button>
            )}
            <Confirm
              action="Discard"
              question="What this search has found so far will be lost."
              agree="Discard search"
              onAgree={() => discard(search.id)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
