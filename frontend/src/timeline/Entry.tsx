import { useComputed } from "@preact/signals";
import type { Breakpoint } from "../api/types";
import { Curated, EditButton, Pinned } from "../curation/Curated";
import { overlaps } from "../days/days";
import { Highlighted } from "../reader/Highlighted";
import { Citation } from "../reader/Quotation";
import { EntrySupport } from "../support/Support";
import { commit, story, view } from "../view/store";
import { daysOf, formatDate, goTo, nameOf } from "./breakpoints";
import { LeadIn } from "./LeadIn";
import { StatusNote } from "./StatusNote";
import { Why, WhyButton } from "./Why";

/** Keyed by its name. The day and its sentence move the window; the citation opens the reader. */
export function Entry({ point }: { point: Breakpoint }) {
  const days = daysOf(point);
  const current = useComputed(() => overlaps(view.value.window, days)).value;
  const [first, ...rest] = point.summary;
  return (
    <li class="breakpoint" aria-current={current} data-status={point.status}>
      <button
        type="button"
        class="go"
        title="Move the graph here"
        onClick={() => commit(goTo(point, story.value))}
      >
        <span class="dateline">
          <time dateTime={nameOf(point)}>{formatDate(point)}</time> <StatusNote point={point} />
        </span>
        <span class="prose">
          <LeadIn point={point} />
          {first && <Highlighted sentence={first} />}
        </span>
      </button>
      <WhyButton point={point} brief />
      <span class="own-tools">
        <Pinned point={point} />
        <EditButton point={point} />
      </span>
      {first && <Citation quote={first} />}
      <EntrySupport point={point} />
      {rest.map((quote) => (
        <p key={quote.text}>
          <span class="prose">
            <Highlighted sentence={quote} />
          </span>
          <Citation quote={quote} />
        </p>
      ))}
      <Curated point={point} />
      <Why point={point} />
    </li>
  );
}
