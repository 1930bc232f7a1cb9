import { storyPage } from "../api/client";
import type { Breakpoint } from "../api/types";
import { Curated, EditButton, Pinned } from "../curation/Curated";
import { dayAndMonth, monthName } from "../days/format";
import { Highlighted } from "../reader/Highlighted";
import { Citation } from "../reader/Quotation";
import { EntrySupport } from "../support/Support";
import { goTo, nameOf } from "../timeline/breakpoints";
import { LeadIn } from "../timeline/LeadIn";
import { StatusNote } from "../timeline/StatusNote";
import { Why, WhyButton } from "../timeline/Why";
import { writeView } from "../view/query-string";
import { story, view } from "../view/store";
import type { View } from "../view/view";

export const explorerPage = (shown: View) =>
  storyPage(story.value.name) + writeView({ ...shown, reading: null, sentences: null });

/** `leading` sets one of the story's main turning points in larger type. */
export function Item({ point, leading }: { point: Breakpoint; leading: boolean }) {
  return (
    <li class={leading ? "item leading" : "item"} data-status={point.status}>
      <header>
        <time dateTime={nameOf(point)}>
          {(point.precision === "month" ? monthName : dayAndMonth)(point.date)}
        </time>
        <StatusNote point={point} /> <Pinned point={point} />
      </header>
      <div>
        {point.summary.map((quote) => (
          <div key={quote.text} class="told">
            <p dir="auto">
              {quote === point.summary[0] && <LeadIn point={point} />}
              <Highlighted sentence={quote} />
            </p>
            <div class="sourcing">
              <Citation quote={quote} />
              {quote === point.summary.at(-1) && (
                <>
                  <WhyButton point={point} />
                  <a class="citation" href={explorerPage(goTo(point, story.value)(view.value))}>
                    See the graph
                  </a>
                  <EditButton point={point} />
                </>
              )}
            </div>
            {quote === point.summary[0] && <EntrySupport point={point} />}
          </div>
        ))}
        <Curated point={point} />
        <Why point={point} />
      </div>
    </li>
  );
}
