import { contains } from "../days/days";
import { formatDay } from "../days/format";
import { type Axis, TRACK_HEIGHT } from "../time-slider/axis";
import { story } from "../view/store";
import { asShare, tracked } from "./answers";
import { heightsOf } from "./heights";

const FLAG_ROOM = 90;

/** The tracked term's articles over time, scaled to their own peak, and its first mention. */
export function Curve({ axis }: { axis: Axis }) {
  const term = tracked.value;
  if (!term) return null;
  const heights = heightsOf(term, story.value, axis, asShare.value);
  const peak = Math.max(...heights.values()) || 1;
  const step = axis.bin.days * axis.dayWidth;
  const points = [...heights].map(([bin, height]) => {
    const y = TRACK_HEIGHT - ((TRACK_HEIGHT - 4) * height) / peak;
    const point = `${Math.min(axis.width, (bin + 0.5) * step).toFixed(1)} ${y.toFixed(1)}`;
    // A line of no length shows as a dot, for a bin without neighbours.
    return heights.has(bin - 1) ? `L${point}` : `M${point}h0`;
  });
  const day = term.first?.date;
  const first = day ? axis.x(day) + axis.dayWidth / 2 : 0;
  const side = first < FLAG_ROOM ? 1 : -1;
  return (
    <svg
      class="curve"
      role="img"
      aria-label={day ? `${term.label}, first mentioned ${formatDay(day)}` : term.label}
    >
      <path d={points.join("")} />
      {day && contains(axis.span, day) && (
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
