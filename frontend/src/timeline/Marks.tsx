import type { Period } from "../api/types";
import { contains } from "../days/days";
import { formatDay } from "../days/format";
import type { Axis } from "../time-slider/axis";
import { clamp } from "../ui/numbers";
import { goToBreakpoint, timeline } from "./answers";

/** The breakpoints along the slider. The keyboard reaches them in the timeline instead. */
export function Marks({ axis, window }: { axis: Axis; window: Period }) {
  return (
    <div class="marks">
      {timeline.data.value?.breakpoints.map(({ date, summary }) => (
        <button
          key={date}
          type="button"
          class={contains(window, date) ? "mark current" : "mark"}
          tabIndex={-1}
          aria-label={`Breakpoint on ${formatDay(date)}`}
          title={`${formatDay(date)}\n${summary[0]?.text ?? ""}`}
          style={{
            left: `${clamp(axis.x(date) + axis.dayWidth / 2, 0, axis.width)}px`,
            width: `${clamp(axis.dayWidth, 4, 20)}px`,
          }}
          onClick={() => goToBreakpoint(date)}
        />
      ))}
    </div>
  );
}
