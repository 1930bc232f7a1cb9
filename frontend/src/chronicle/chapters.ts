import type { Breakpoint, Period } from "../api/types";
import { lengthOf, monthAround } from "../days/days";
import { formatMonth, yearOf } from "../days/format";

/** Over more days than this, most months would have a single entry. */
const LONGEST_IN_MONTHS = 730;

/** The breakpoints month by month, or year by year if the articles span years. */
export function chaptersOf(points: Breakpoint[], span: Period) {
  const yearly = lengthOf(span) > LONGEST_IN_MONTHS;
  const byStart = Map.groupBy(points, ({ date }) =>
    yearly ? `${yearOf(date)}-01-01` : monthAround(date).from,
  );
  return [...byStart].map(([from, points]) =>
    yearly
      ? { title: yearOf(from), period: { from, to: `${yearOf(from)}-12-31` }, points }
      : { title: formatMonth(from), period: monthAround(from), points },
  );
}
