import type { Period, Story } from "../api/types";
import { addDays, dayNumber, lengthOf } from "../days/days";
import { nudged, spanFor, WEEK } from "../time-slider/windows";

/**
 * The window a step later (1) or earlier (-1), or null at the story's end. A step is a seventh of the
 * window, so most of the graph stays. Where that would bring in no article, it goes on to the next one.
 */
export function stepped(window: Period, direction: 1 | -1, story: Story): Period | null {
  const span = spanFor(window, story);
  const edge = direction > 0 ? window.to : window.from;
  if (edge === (direction > 0 ? span.to : span.from)) return null;
  const next =
    direction > 0
      ? story.days.find(({ date }) => date > edge)
      : story.days.findLast(({ date }) => date < edge);
  const gap = Math.abs(dayNumber(next?.date ?? edge) - dayNumber(edge));
  return nudged(window, "both", direction * Math.max(1, gap, Math.round(lengthOf(window) / WEEK)), span);
}

/** Where playback starts over. A window that holds the whole story has nowhere to go, so it narrows. */
export function rewound(window: Period, story: Story): Period {
  const span = spanFor(window, story);
  const days = lengthOf(lengthOf(window) < lengthOf(span) ? window : story.opening);
  return { from: span.from, to: addDays(span.from, days < lengthOf(span) ? days - 1 : 0) };
}
