import { useMemo } from "preact/hooks";
import type { Period } from "../api/types";
import { lengthOf } from "../days/days";
import { additions } from "../live/news";
import { story } from "../view/store";
import { type Axis, barsOf, peakOf, TRACK_HEIGHT, ticksOf } from "./axis";

const WIDEST_BAR = 48;

function outline(bars: Map<number, number>, { bin, dayWidth, width }: Axis, peak: number): string {
  const step = bin.days * dayWidth;
  const gap = Math.max(Math.min(2, step / 5), step - WIDEST_BAR);
  return [...bars]
    .map(([index, articles]) => {
      const left = index * step + gap / 2;
      const height = Math.max(2, ((TRACK_HEIGHT - 3) * articles) / peak);
      return `M${left} ${TRACK_HEIGHT}v${-height}H${Math.min(width, left + step - gap)}V${TRACK_HEIGHT}z`;
    })
    .join("");
}

function Ticks({ axis }: { axis: Axis }) {
  return ticksOf(axis).map(({ day, text }) => (
    <g key={day} transform={`translate(${Math.round(axis.x(day)) + 0.5} ${TRACK_HEIGHT})`}>
      <path class="rule" d="M0 0v14" />
      <text x={4} y={14}>
        {text}
      </text>
    </g>
  ));
}

function Inside({ axis, period, path, name }: { axis: Axis; period: Period; path: string; name: string }) {
  return (
    <>
      <clipPath id={`${name}-clip`}>
        <rect x={axis.x(period.from)} width={lengthOf(period) * axis.dayWidth} height={TRACK_HEIGHT} />
      </clipPath>
      <path class={`bars inside ${name}`} d={path} clip-path={`url(#${name}-clip)`} />
    </>
  );
}

export function Histogram({ axis, window, versus }: { axis: Axis; window: Period; versus: Period | null }) {
  const { days } = story.value;
  const added = additions.data.value?.days;
  const [path, newPath] = useMemo(() => {
    const bars = barsOf(days, axis);
    return [bars, barsOf(added ?? [], axis)].map((each) => outline(each, axis, peakOf(bars)));
  }, [days, added, axis]);
  const ticks = useMemo(() => <Ticks axis={axis} />, [axis]);

  return (
    <svg class="histogram" role="img" aria-label={`Articles ${axis.bin.name}`}>
      <path class="bars" d={path} />
      <Inside axis={axis} period={window} path={path ?? ""} name="window" />
      {versus && <Inside axis={axis} period={versus} path={path ?? ""} name="second" />}
      <path class="rule" d={`M0 ${TRACK_HEIGHT + 0.5}H${axis.width}`} />
      {newPath && <path class="new-days" d={newPath} />}
      {ticks}
    </svg>
  );
}
