import type { Breakpoint, Period } from "../api/types";
import { lengthOf, monthAround } from "../days/days";
import { formatMonth, yearOf } from "../days/format";

/** Over more days than this, most months would have a single entry. */
const LONGEST_IN_MONTHS = 730;

export interface Chapter {
  title: string;
  period: Period;
  points: Breakpoint[];
}

/** The breakpoints month by month, or year by year if the articles span years. */
export function chaptersOf(points: Breakpoint[], span: Period): Chapter[] {
  const yearly = lengthOf(span) > LONGEST_IN_MONTHS;
  const chapters: Chapter[] = [];
  for (const point of points) {
    const year = yearOf(point.date);
    const title = yearly ? year : formatMonth(point.date);
    const period = yearly ? { from: `${year}-01-01`, to: `${year}-12-31` } : monthAround(point.date);
    if (chapters.at(-1)?.title !== title) chapters.push({ title, period, points: [] });
    chapters.at(-1)?.points.push(point);
  }
  return chapters;
}
