import type { Day, PaperTimeline } from "../../api/types";
import { formatDay } from "../../days/format";
import type { Axis } from "../../time-slider/axis";

const HEADROOM = 0.1;

export const describeVariation = (value: number | null) => value?.toFixed(3) ?? "None, as the first day";

export function Variation({
  run: { variation, intervals, breakpoints },
  axis,
}: {
  run: PaperTimeline;
  axis: Axis;
}) {
  const points = variation.flatMap(({ date, value }) => (value === null ? [] : [{ date, value }]));
  const peak = Math.max(...points.map(({ value }) => value)) || 1;
  const place = (date: Day, value: number) =>
    `${axis.x(date) + axis.dayWidth / 2} ${1 - ((1 - HEADROOM) * value) / peak}`;
  const skipped = intervals.filter((interval) => interval.null);
  // The line breaks over null intervals, of which the method knows nothing.
  const curve = points.map(({ date, value }, index) => {
    const before = points[index - 1]?.date;
    const joined = before && !skipped.some(({ from, to }) => before <= from && to <= date);
    return `${joined ? "L" : "M"}${place(date, value)}`;
  });
  return (
    <>
      <path class="line" d={curve.join("")} />
      {variation
        .filter((point) => breakpoints.some(({ date }) => date === point.date))
        .map(({ date, value }) => (
          <path key={date} class="peak" d={`M${place(date, value ?? 0)}h0.01`}>
            <title>{`${formatDay(date)}: ${describeVariation(value)}`}</title>
          </path>
        ))}
    </>
  );
}
