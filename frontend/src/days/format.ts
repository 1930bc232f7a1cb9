import type { Day, Period } from "../api/types";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

export const yearOf = (day: Day) => day.slice(0, 4);
export const monthName = (day: Day) => `${MONTHS[Number(day.slice(5, 7)) - 1]}`;
export const monthOf = (day: Day) => monthName(day).slice(0, 3);
export const formatMonth = (day: Day) => `${monthName(day)} ${yearOf(day)}`;
export const dayAndMonth = (day: Day) => `${Number(day.slice(8))} ${monthOf(day)}`;
export const formatDay = (day: Day) => `${dayAndMonth(day)} ${yearOf(day)}`;

/** Says a shared month or year once: "3–9 May 2010". */
export function formatPeriod({ from, to }: Period): string {
  if (from === to) return formatDay(to);
  if (from.slice(0, 7) === to.slice(0, 7)) return `${Number(from.slice(8))}–${formatDay(to)}`;
  return `${yearOf(from) === yearOf(to) ? dayAndMonth(from) : formatDay(from)} – ${formatDay(to)}`;
}
