import { computed } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { storyPage } from "../api/client";
import { GapsBetween } from "../coverage/Gaps";
import { CurateButton } from "../curation/CurationDialog";
import { outcome } from "../curation/edits";
import { itemFor } from "../ui/keys";
import { formatCount } from "../ui/numbers";
import { Skip } from "../ui/Skip";
import { writeView } from "../view/query-string";
import { commit, moving, story, view } from "../view/store";
import { timeline } from "./answers";
import { daysOf, isWhole, nameOf, zoomTo } from "./breakpoints";
import { Entry } from "./Entry";
import { Length } from "./Length";
import { MethodSwitch } from "./MethodSwitch";
import { Notes } from "./Notes";
import { Scope } from "./Scope";

const next = computed(
  () =>
    timeline.data.value?.breakpoints.findIndex((point) => daysOf(point).to >= view.value.window.from) ?? -1,
);

const readingPage = computed(() => {
  // Nobody follows a link in mid-drag.
  const query = moving.value ? "" : writeView({ ...view.value, reading: null });
  return `${storyPage(story.value.name)}/timeline${query}`;
});

const cannotZoom = computed(() => {
  const { window, period } = view.value;
  return period ? period.from === window.from && period.to === window.to : isWhole(window, story.value);
});

/** An open editor keeps the arrow keys for its own lists. */
function step(event: KeyboardEvent) {
  if (event.target instanceof Element && event.target.closest(".point-editor")) return;
  itemFor(event, ".breakpoint")?.querySelector("button")?.focus();
}

function List() {
  const list = useRef<HTMLOListElement>(null);
  const breakpoints = timeline.data.value?.breakpoints;

  // The list follows the window, unless that was moved from here.
  // scrollIntoView would move the whole page on a narrow screen.
  useEffect(() => {
    const pane = list.current;
    if (!pane || !breakpoints) return;
    // Nor does an edit take the list away from what was edited.
    let isEdit = outcome.peek() !== null;
    const stop = next.subscribe((index) => {
      if (isEdit) return;
      const entry = pane.querySelectorAll(".breakpoint")[index];
      if (!(entry instanceof HTMLElement) || pane.matches(":hover:focus-within, :has(:focus-visible)"))
        return;
      const top = entry.offsetTop - pane.scrollTop;
      if (top < 0 || top + entry.offsetHeight > pane.clientHeight) pane.scrollTop = entry.offsetTop;
    });
    isEdit = false;
    return stop;
  }, [breakpoints]);

  return (
    <ol ref={list} onKeyDown={step}>
      {breakpoints?.map((point, index) => (
        <Fragment key={nameOf(point)}>
          <GapsBetween after={breakpoints[index - 1]} before={point} />
          <Entry point={point} />
        </Fragment>
      ))}
      {breakpoints && <GapsBetween after={breakpoints.at(-1)} />}
    </ol>
  );
}

export function TimelinePanel() {
  const breakpoints = timeline.data.value?.breakpoints;
  return (
    <section id="timeline" class="timeline" aria-label="Timeline" aria-busy={timeline.stale}>
      <header class="panel-head">
        <h2>
          Timeline <span class="total">{breakpoints && formatCount(breakpoints.length)}</span>
        </h2>
        <a class="link" href={readingPage}>
          Read as a page
        </a>
      </header>
      <div class="timeline-scope">
        <div class="timeline-tools">
          <button
            type="button"
            class="link"
            title="A finer timeline of the days in the window"
            disabled={cannotZoom}
            onClick={() => commit(zoomTo(view.value.window))}
          >
            Zoom into the window
          </button>
          <CurateButton />
        </div>
        <Scope />
      </div>
      <Notes />
      <Skip to="timeline-settings">Skip the breakpoints</Skip>
      <List />
      <footer id="timeline-settings">
        <Length />
        <MethodSwitch />
      </footer>
    </section>
  );
}
