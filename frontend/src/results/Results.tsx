import { useLayoutEffect, useRef } from "preact/hooks";
import { comparing } from "../compare/sides";
import { SelectedEdge } from "../graph/SelectedEdge";
import { chosenGroup, mapShown } from "../result-map/answers";
import { MapSwitch, ResultMap } from "../result-map/ResultMap";
import { Failed } from "../ui/Failed";
import { formatCount, plural } from "../ui/numbers";
import { Waiting } from "../ui/Waiting";
import { story, thread } from "../view/store";
import { PAGE_SIZE, results } from "./answers";
import { Hit } from "./Hit";
import { NoResults } from "./NoResults";
import { Pages } from "./Pages";
import { everywhere, widen } from "./widen";

export function Results() {
  const pane = useRef<HTMLElement>(null);
  const found = results.data.value;
  const version = useRef(story.peek().version);
  useLayoutEffect(() => {
    // The same list in a story that has changed keeps the reader's place.
    if (found && version.current === story.peek().version) pane.current?.scrollTo(0, 0);
    version.current = story.peek().version;
  }, [found]);

  return (
    <section class="pane results" aria-label="Articles" aria-busy={results.stale} ref={pane}>
      <SelectedEdge />
      {found && found.total > 0 && (
        <div class="results-head">
          <p class="quiet">
            {plural(found.total, "article")}
            {chosenGroup.value && " of this group"}
            {!everywhere.value && " in this window"}
            {thread.value.length > 1 && `, ${formatCount(found.together)} with the terms together`}
            {thread.value.length === 1 && ` with “${thread.value[0]}”`}
            {thread.value.length === 0 &&
              !mapShown.value &&
              !comparing.value &&
              ". Click a line in the graph to keep only those behind it."}
            {thread.value.length > 0 && !everywhere.value && (
              <>
                .{" "}
                <button type="button" class="link" onClick={widen}>
                  Search the whole story
                </button>
              </>
            )}
          </p>
          <MapSwitch />
        </div>
      )}
      <ResultMap />
      <Failed resource={results} />
      <Waiting resource={results}>Searching</Waiting>
      {found?.total === 0 && <NoResults />}
      <ol>
        {found?.articles.map((hit) => (
          <Hit key={hit.id} hit={hit} />
        ))}
      </ol>
      {found && <Pages total={found.total} size={PAGE_SIZE} of="articles" />}
    </section>
  );
}
