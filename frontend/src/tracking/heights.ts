import type { Story, TermDetails } from "../api/types";
import { type Axis, barsOf } from "../time-slider/axis";

/** A curve's height in each bin of the slider that has one. Of no articles there is no share. */
export function heightsOf(term: TermDetails, story: Story, axis: Axis, share: boolean): Map<number, number> {
  const held = barsOf(term.days, axis);
  if (share) {
    const all = barsOf(
      story.days.map(({ date, counted }) => ({ date, articles: counted })),
      axis,
    );
    return new Map(
      [...all].flatMap(([bin, articles]) => (articles ? [[bin, (held.get(bin) ?? 0) / articles]] : [])),
    );
  }
  const step = axis.bin.days * axis.dayWidth;
  const bins = Array.from({ length: Math.ceil(axis.width / step - 1e-6) }, (_, bin) => bin);
  const unknown = story.gaps.filter(({ reason }) => reason === "not_collected");
  const isUnknown = (x: number) =>
    unknown.some(({ from, to }) => axis.x(from) < x && x < axis.x(to) + axis.dayWidth);
  return new Map(
    bins
      .filter((bin) => held.has(bin) || !isUnknown((bin + 0.5) * step))
      .map((bin) => [bin, held.get(bin) ?? 0]),
  );
}
