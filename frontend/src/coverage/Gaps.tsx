import type { Breakpoint, Gap } from "../api/types";
import { overlaps } from "../days/days";
import { formatPeriod } from "../days/format";
import { type Axis, TRACK_HEIGHT } from "../time-slider/axis";
import { plural } from "../ui/numbers";
import { part, story } from "../view/store";

const LETTER_WIDTH = 6.2;
const zoomed = part("period");

function detail({ days, outside_scope, reason }: Gap): string {
  const others = reason === "not_in_scope" ? `, ${plural(outside_scope, "other article")}` : "";
  return `${plural(days, "day")}${others}`;
}

/** The gaps as bands along the slider, named where there is room. */
export function GapBands({ axis }: { axis: Axis }) {
  return story.value.gaps
    .filter((gap) => overlaps(gap, axis.span))
    .map((gap) => {
      const width = gap.days * axis.dayWidth;
      const words = `${gap.label}, ${formatPeriod(gap)} (${detail(gap)})`;
      const longestWord = Math.max(...gap.label.split(" ").map((word) => word.length));
      return (
        <div
          key={gap.from}
          class="gap-band"
          data-reason={gap.reason}
          role="img"
          aria-label={words}
          title={words}
          style={{ left: `${axis.x(gap.from)}px`, width: `${width}px`, height: `${TRACK_HEIGHT}px` }}
        >
          {width > (longestWord + 2) * LETTER_WIDTH && <span>{gap.label}</span>}
        </div>
      );
    });
}

/** A timeline's items for the gaps that begin between two of its entries. A missing entry is an open end. */
export function GapsBetween({ after, before }: { after?: Breakpoint; before?: Breakpoint }) {
  return story.value.gaps
    .filter(({ from }) => (!after || after.date < from) && (!before || from <= before.date))
    .filter((gap) => !zoomed.value || overlaps(gap, zoomed.value))
    .map((gap) => (
      <li key={gap.from} class="gap" data-reason={gap.reason}>
        <strong>{gap.label}</strong>{" "}
        <span>
          {formatPeriod(gap)} · {detail(gap)}
        </span>
      </li>
    ));
}
