import { useComputed } from "@preact/signals";
import type { Breakpoint } from "../api/types";
import { lengthOf, overlaps } from "../days/days";
import type { Axis } from "../time-slider/axis";
import { clamp } from "../ui/numbers";
import { commit, story, view } from "../view/store";
import { timeline } from "./answers";
import { daysOf, formatDate, goTo, nameOf } from "./breakpoints";

/** Keyed by its name. */
function Mark({ point, axis }: { point: Breakpoint; axis: Axis }) {
  const days = daysOf(point);
  return (
    <button
      type="button"
      class={useComputed(() => (overlaps(view.value.window, days) ? "mark current" : "mark"))}
      tabIndex={-1}
      aria-label={`Breakpoint: ${formatDate(point)}`}
      title={`${formatDate(point)}\n${point.summary[0]?.text ?? ""}`}
      data-status={point.status}
      style={{
        left: `${clamp(axis.x(point.date) + (lengthOf(days) * axis.dayWidth) / 2, 0, axis.width)}px`,
        width: `${clamp(axis.dayWidth, 4, 20)}px`,
      }}
      onClick={() => commit(goTo(point, story.value))}
    />
  );
}

/** The breakpoints along the slider. The keyboard reaches them in the timeline instead. */
export function Marks({ axis }: { axis: Axis }) {
  return (
    <div class="marks">
      {timeline.data.value?.breakpoints
        .filter((point) => overlaps(daysOf(point), axis.span))
        .map((point) => (
          <Mark key={nameOf(point)} point={point} axis={axis} />
        ))}
    </div>
  );
}
