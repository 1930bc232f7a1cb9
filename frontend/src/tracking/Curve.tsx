import { contains } from "../days/days";
import { formatDay } from "../days/format";
import { type Axis, barsOf, peakOf, TRACK_HEIGHT } from "../time-slider/axis";
import { tracked } from "./answers";

const FLAG_ROOM = 90;

/** The tracked term's articles over time, scaled to their own peak, and its first mention. */
export function Curve({ axis }: { axis: Axis }) {
  const term = tracked.value;
  if (!term) return null;
  const bars = barsOf(term.days, axis);
  const peak = peakOf(bars);
  const step = axis.bin.days * axis.dayWidth;
  const points = Array.from({ length: Math.ceil(axis.width / step - 1e-6) }, (_, bin) => {
    const y = TRACK_HEIGHT - ((TRACK_HEIGHT - 4) * (bars.get(bin) ?? 0)) / peak;
    return `${Math.min(axis.width, (bin + 0.5) * step).toFixed(1)} ${y.toFixed(1)}`;
  });
  const first = axis.x(term.first.date) + axis.dayWidth / 2;
  const side = first < FLAG_ROOM ? 1 : -1;
  return (
    <svg class="curve" role="img" aria-label={`${term.label}, first mentioned ${formatDay(term.first.date)}`}>
      <path d={`M${points.join("L")}`} />
      {contains(axis.span, term.first.date) && (
        <g transform={`translate(${first} 0)`}>
          <path class="first" d={`M0 0V${TRACK_HEIGHT}`} />
          <text x={5 * side} y={11} text-anchor={side > 0 ? "start" : "end"}>
            First mention
          </text>
        </g>
      )}
    </svg>
  );
}
