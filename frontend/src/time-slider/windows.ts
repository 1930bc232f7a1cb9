import type { Day, Period, Story } from "../api/types";
import { addDays, contains, lengthOf, nearestDay, periodAt, trim } from "../days/days";

export type Grip = "from" | "to" | "both";

export const WEEK = 7;
export const MONTH = 30;

/** The window with one end, or both, moved by some days. An end stops at the other. */
export function nudged(window: Period, grip: Grip, days: number, bounds: Period): Period {
  const { from, to } = window;
  if (grip === "both") return periodAt(addDays(from, days), lengthOf(window), bounds);
  if (grip === "from") return trim({ from: addDays(from, days), to }, { from: bounds.from, to });
  return trim({ from, to: addDays(to, days) }, { from, to: bounds.to });
}

export const centredOn = (day: Day, days: number, bounds: Period) =>
  periodAt(addDays(day, -Math.floor((days - 1) / 2)), days, bounds);

export const widened = (window: Period, bounds: Period) =>
  periodAt(addDays(window.from, -lengthOf(window)), 3 * lengthOf(window), bounds);

/** A day's news is reported on it and after it. A window too long to show one event becomes a week. */
export function startingAt(day: Day, window: Period, bounds: Period): Period {
  const days = lengthOf(window);
  return periodAt(
    day,
    days > Math.min(MONTH + 1, lengthOf(bounds) / 2) ? Math.min(days, WEEK) : days,
    bounds,
  );
}

export const nearestArticles = (window: Period, story: Story) =>
  centredOn(nearestDay(story.days, window) ?? story.from, lengthOf(window), story);

/** The days that the slider spans. Odd dates would squash the rest, so they show only when visited. */
export function spanFor(window: Period, story: Story): Period {
  const usual = story.days.filter(({ date }) => !story.odd_dates.includes(date));
  const span = { from: usual[0]?.date ?? story.from, to: usual.at(-1)?.date ?? story.to };
  return contains(span, window.from) && contains(span, window.to) ? span : { from: story.from, to: story.to };
}
