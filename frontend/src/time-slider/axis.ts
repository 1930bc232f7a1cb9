import { scaleUtc } from "d3-scale";
import type { Day, DayCount, Period } from "../api/types";
import { addDays, contains, dateOf, dayNumber, lengthOf } from "../days/days";
import { dayAndMonth, monthOf, yearOf } from "../days/format";

export const TRACK_HEIGHT = 46;
const NARROWEST_BAR = 3;
const TICK_SPACING = 110;
const TICK_ROOM = 50;
const BINS = [
  { days: 1, name: "a day" },
  { days: 7, name: "a week" },
  { days: 30, name: "a month" },
  { days: 91, name: "a quarter" },
];
const YEAR_BIN = { days: 365, name: "a year" };

/** A span of days laid along so many pixels. Each day is a cell, and `x` is its left side. */
export function axisOf(span: Period, width: number) {
  const dayWidth = width / lengthOf(span);
  return {
    span,
    width,
    dayWidth,
    bin: BINS.find(({ days }) => days * dayWidth >= NARROWEST_BAR) ?? YEAR_BIN,
    x: (day: Day) => (dayNumber(day) - dayNumber(span.from)) * dayWidth,
    dayAt: (x: number) => addDays(span.from, Math.floor(x / dayWidth)),
  };
}

export type Axis = ReturnType<typeof axisOf>;

/** Articles in each bin that has any, by the bin's number. */
export function barsOf(days: DayCount[], { span, bin }: Axis): Map<number, number> {
  const bars = new Map<number, number>();
  for (const { date, articles } of days.filter((day) => contains(span, day.date))) {
    const index = Math.floor((dayNumber(date) - dayNumber(span.from)) / bin.days);
    bars.set(index, (bars.get(index) ?? 0) + articles);
  }
  return bars;
}

export const peakOf = (bars: Map<number, number>) => Math.max(1, ...bars.values());

export function ticksOf({ span, width, x }: Axis): { day: Day; text: string }[] {
  const moments = scaleUtc([dateOf(dayNumber(span.from)), dateOf(dayNumber(span.to))], [0, 1])
    .ticks(Math.max(2, width / TICK_SPACING))
    .map((date) => date.toISOString());
  const days = moments
    .filter((moment) => moment.includes("T00:00:00.000"))
    .map((moment) => moment.slice(0, 10))
    .filter((day) => x(day) < width - TICK_ROOM);
  const yearly = days.length > 1 && days.every((day) => day.endsWith("-01-01"));
  const monthly = days.length > 1 && days.every((day) => day.endsWith("-01"));
  return days.map((day, index) => {
    if (yearly) return { day, text: yearOf(day) };
    const newYear = yearOf(day) !== yearOf(days[index - 1] ?? "");
    return { day, text: `${monthly ? monthOf(day) : dayAndMonth(day)}${newYear ? ` ${yearOf(day)}` : ""}` };
  });
}
