import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Failed } from "../ui/Failed";
import { clamp, plural } from "../ui/numbers";
import { commit, part, preview, view } from "../view/store";
import { MOST_BREAKPOINTS, set } from "../view/view";
import { timeline } from "./answers";
import { Entry } from "./Entry";

const STEP = 3;
const dates = part("dates");

function Length({ shown }: { shown: number }) {
  const asked = dates.value ?? shown;
  const exhausted = !timeline.stale.value && shown < asked;
  const ask = (count: number) => set({ dates: clamp(count, 1, MOST_BREAKPOINTS) });
  return (
    <footer class="timeline-length">
      <button
        type="button"
        class="link"
        aria-label="Fewer breakpoints"
        disabled={shown <= 1}
        onClick={() => commit(ask((exhausted ? shown : asked) - STEP))}
      >
        Fewer
      </button>
      <input
        type="range"
        aria-label="Number of breakpoints"
        min={1}
        max={MOST_BREAKPOINTS}
        value={asked}
        onInput={(event) => preview(ask(event.currentTarget.valueAsNumber))}
        onChange={() => commit()}
        onPointerUp={() => commit()}
      />
      <button
        type="button"
        class="link"
        aria-label="More breakpoints"
        disabled={exhausted || asked >= MOST_BREAKPOINTS}
        onClick={() => commit(ask(asked + STEP))}
      >
        More
      </button>
    </footer>
  );
}

export function TimelinePanel() {
  const list = useRef<HTMLOListElement>(null);
  const breakpoints = timeline.data.value?.breakpoints;
  const next = useComputed(
    () => timeline.data.value?.breakpoints.findIndex(({ date }) => date >= view.value.window.from) ?? -1,
  ).value;

  // The list follows the window. scrollIntoView would move the whole page on a narrow screen.
  useEffect(() => {
    const [pane, entry] = [list.current, list.current?.children[next]];
    if (!pane || !(entry instanceof HTMLElement)) return;
    const top = entry.offsetTop - pane.scrollTop;
    if (top < 0 || top + entry.offsetHeight > pane.clientHeight) pane.scrollTop = entry.offsetTop;
  }, [next]);

  return (
    <section class="timeline" aria-label="Timeline" aria-busy={timeline.stale}>
      <header class="panel-head">
        <h2>Timeline</h2>
        {breakpoints && <span class="quiet">{plural(breakpoints.length, "breakpoint")}</span>}
      </header>
      <Failed resource={timeline} />
      {breakpoints?.length === 0 && (
        <p class="explanation">No day stands out yet. Add more articles to get a timeline.</p>
      )}
      <ol ref={list}>
        {breakpoints?.map((breakpoint) => (
          <Entry key={breakpoint.date} breakpoint={breakpoint} />
        ))}
      </ol>
      {breakpoints && <Length shown={breakpoints.length} />}
    </section>
  );
}
