import { useMemo } from "preact/hooks";
import { type Axis, barsOf, TRACK_HEIGHT } from "../time-slider/axis";
import { additions, seen } from "./news";

const NARROWEST = 3;

export const NewTag = ({ mark }: { mark: number }) =>
  mark > seen.value ? <span class="new-tag">New</span> : null;

/** Underlines the slider's bars that hold new articles. */
export function NewDays({ axis }: { axis: Axis }) {
  const days = additions.data.value?.days;
  const path = useMemo(() => {
    const step = axis.bin.days * axis.dayWidth;
    const bins = [...barsOf(days ?? [], axis).keys()];
    return bins.map((bin) => `M${bin * step} ${TRACK_HEIGHT + 2}h${Math.max(NARROWEST, step)}`).join("");
  }, [days, axis]);
  return path ? <path class="new-days" d={path} /> : null;
}
