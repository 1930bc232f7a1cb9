import type { Day, DayCount, Period, Story } from "../api/types";
import { clamp } from "../ui/numbers";

const DAY_MS = 86_400_000;

/** Days since 1970. Everything is in UTC, so that no time zone shifts a date. */
export const dayNumber = (day: Day) => Date.parse(day) / DAY_MS;
export const dateOf = (number: number) => new Date(number * DAY_MS);
export const dayOf = (number: number): Day => dateOf(number).toISOString().slice(0, 10);
export const addDays = (day: Day, days: number) => dayOf(dayNumber(day) + days);
export const lengthOf = ({ from, to }: Period) => dayNumber(to) - dayNumber(from) + 1;
export const contains = ({ from, to }: Period, day: Day) => from <= day && day <= to;
export const overlaps = (a: Period, b: Period) => a.from <= b.to && b.from <= a.to;

export function isDay(text: string | null): text is Day {
  if (text === null || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return Number.isFinite(dayNumber(text)) && addDays(text, 0) === text;
}

const clampDay = (day: Day, { from, to }: Period) => (day < from ? from : day > to ? to : day);

/** The part of a period that lies within the bounds. */
export const trim = (period: Period, bounds: Period): Period => ({
  from: clampDay(period.from, bounds),
  to: clampDay(period.to, bounds),
});

/** The shortest period that holds both. */
export const hull = (a: Period, b: Period): Period => ({
  from: dayOf(Math.min(dayNumber(a.from), dayNumber(b.from))),
  to: dayOf(Math.max(dayNumber(a.to), dayNumber(b.to))),
});

/** So many days from a start, slid back within the bounds if they stick out. */
export function periodAt(start: Day, days: number, bounds: Period): Period {
  const length = Math.min(days, lengthOf(bounds));
  const first = clamp(dayNumber(start), dayNumber(bounds.from), dayNumber(bounds.to) - length + 1);
  return { from: dayOf(first), to: dayOf(first + length - 1) };
}

export const hasArticles = ({ days }: Story, period: Period) =>
  days.some(({ date }) => contains(period, date));

/** The day nearest to a period's middle, and of two the earlier in the list. */
export function nearestDay(days: DayCount[], { from, to }: Period): Day | undefined {
  const away = ({ date }: DayCount) => Math.abs(2 * dayNumber(date) - dayNumber(from) - dayNumber(to));
  return days.toSorted((a, b) => away(a) - away(b))[0]?.date;
}

export function monthAround(day: Day): Period {
  const from = `${day.slice(0, 7)}-01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}
