import type { PaperTimeline } from "../../api/types";
import { lengthOf } from "../../days/days";
import { formatPeriod } from "../../days/format";
import type { Axis } from "../../time-slider/axis";
import { plural } from "../../ui/numbers";

export function Activeness({ run: { intervals, levels }, axis }: { run: PaperTimeline; axis: Axis }) {
  return intervals.map((interval, index) => {
    // Intervals share days, and the later one is drawn on them.
    const next = intervals[index + 1];
    const x = axis.x(interval.from);
    const width = Math.min(lengthOf(interval) * axis.dayWidth, next ? axis.x(next.from) - x : axis.width);
    const height = interval.level / levels.length;
    return (
      <rect
        key={interval.from}
        class={interval.null ? "null" : "active"}
        x={x}
        y={1 - height}
        width={width > 6 ? width - 1 : width}
        height={height}
      >
        <title>
          {`${formatPeriod(interval)}: level ${interval.level} of ${levels.length}, ${plural(interval.articles, "article")}`}
          {interval.null && ". A null interval, which the method skips"}
        </title>
      </rect>
    );
  });
}
