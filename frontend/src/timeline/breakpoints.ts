import type { Breakpoint, Period, Status, Story } from "../api/types";
import { hasArticles, lengthOf, monthAround, trim } from "../days/days";
import { formatDay, formatMonth } from "../days/format";
import { spanFor, startingAt } from "../time-slider/windows";
import { type Change, moveWindow, set } from "../view/view";

export const STATUSES: Record<Status, { name: string; meaning: string }> = {
  reported: { name: "Reported", meaning: "Reported at the time" },
  recalled: { name: "Recalled later", meaning: "Known only from articles that look back on it" },
  planned: { name: "Planned", meaning: "Announced beforehand. No article here says that it happened" },
};

const isMonth = ({ precision }: Breakpoint) => precision === "month";

/** Its date as far as it is known: YYYY-MM-DD or YYYY-MM. Unique in a timeline. */
export const nameOf = (point: Breakpoint) => (isMonth(point) ? point.date.slice(0, 7) : point.date);

export const formatName = (name: string) => (name.length > 7 ? formatDay : formatMonth)(name);
export const formatDate = (point: Breakpoint) => formatName(nameOf(point));

export const daysOf = (point: Breakpoint): Period =>
  isMonth(point) ? monthAround(point.date) : { from: point.date, to: point.date };

/** Moves the window to a breakpoint. If nothing was published then, to the article that tells of it. */
export const goTo =
  (point: Breakpoint, story: Story): Change =>
  (view) => {
    const from = (day: string) => startingAt(day, view.window, spanFor({ from: day, to: day }, story));
    const own = isMonth(point) ? trim(daysOf(point), story) : from(point.date);
    const covered = daysOf(point).to >= own.from && point.date <= own.to && hasArticles(story, own);
    return moveWindow(covered ? own : from(point.summary[0]?.date ?? point.date))(view);
  };

/** A period's own, finer timeline. Null is the whole story's. */
export const zoomTo = (period: Period | null): Change => set({ period, length: null, why: null });

export const isWhole = (period: Period, story: Story) => lengthOf(period) >= lengthOf(spanFor(period, story));
