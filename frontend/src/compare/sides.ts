import { computed } from "@preact/signals";
import type { Period, Story } from "../api/types";
import { addDays, contains, lengthOf, periodAt } from "../days/days";
import { spanFor } from "../time-slider/windows";
import { view } from "../view/store";
import { type Change, isComparing, set } from "../view/view";

export const comparing = computed(() => isComparing(view.value));

export function sidesQuery() {
  const { window, versus, outlets, versusOutlets, track, limit } = view.value;
  const second = { vs_from: versus?.from ?? null, vs_to: versus?.to ?? null, vs_outlet: versusOutlets };
  return { ...window, outlet: outlets, ...second, track, limit };
}

const AFRESH = { versus: null, outlets: [], versusOutlets: [], side: null, edge: null, limit: null };

export const stopComparing = set({ ...AFRESH, tab: null });

export const moveVersus = ({ from, to }: Period): Change => set({ versus: { from, to } });

/** As many days again, from the next day with articles, or else up to the last one before. */
function neighbourOf(window: Period, span: Period, story: Story): Period | null {
  const days = lengthOf(window);
  const dates = story.days.map(({ date }) => date).filter((date) => contains(span, date));
  const [next, last] = [dates.find((date) => date > window.to), dates.findLast((date) => date < window.from)];
  const offers = [next && periodAt(next, days, span), last && periodAt(addDays(last, 1 - days), days, span)];
  return offers.find((offer) => offer && (offer.from > window.to || offer.to < window.from)) || null;
}

/** A window too long to have a neighbour is cut in two. */
export const comparePeriods =
  (story: Story): Change =>
  (current) => {
    const { window } = current;
    const versus = neighbourOf(window, spanFor(window, story), story);
    const middle = addDays(window.from, Math.floor(lengthOf(window) / 2));
    const first = { from: window.from, to: middle > window.from ? addDays(middle, -1) : middle };
    const halves = { window: first, versus: { from: middle, to: window.to } };
    return { ...current, ...AFRESH, tab: "substories", ...(versus ? { versus } : halves) };
  };

export const compareOutlets = (first: string, window: Period): Change =>
  set({ ...AFRESH, tab: "substories", outlets: [first], window });
