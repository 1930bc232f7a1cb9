import type { Period } from "../api/types";
import { moveVersus } from "../compare/sides";
import { dayNumber, lengthOf } from "../days/days";
import { formatDay, formatPeriod } from "../days/format";
import { commit, preview, view } from "../view/store";
import { moveWindow } from "../view/view";
import type { Axis } from "./axis";
import { type Grip, nudged, WEEK } from "./windows";

/** However few its days, the window is drawn wide enough to grab. */
const NARROWEST = 12;
const PARTS: Record<Grip, string> = { from: " start", both: "", to: " end" };

function daysForKey({ key, shiftKey }: KeyboardEvent, window: Period, span: Period): number | undefined {
  const step = shiftKey ? WEEK : 1;
  const moves: Record<string, number> = {
    ArrowLeft: -step,
    ArrowDown: -step,
    ArrowRight: step,
    ArrowUp: step,
    PageDown: -lengthOf(window),
    PageUp: lengthOf(window),
    Home: -lengthOf(span),
    End: lengthOf(span),
  };
  return moves[key];
}

interface Props {
  axis: Axis;
  window: Period;
  /** Whether it is a comparison's second period. */
  second?: boolean;
  onGrab(grip: Grip, event: PointerEvent): void;
}

export function Brush({ axis, window, second, onGrab }: Props) {
  const exact = lengthOf(window) * axis.dayWidth;
  const width = Math.max(NARROWEST, exact);
  const left = axis.x(window.from) - (width - exact) / 2;

  // A key held down is one gesture, and so one history entry.
  function press(grip: Grip, event: KeyboardEvent) {
    const current = (second && view.value.versus) || view.value.window;
    const days = daysForKey(event, current, axis.span);
    if (days === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    preview((second ? moveVersus : moveWindow)(nudged(current, grip, days, axis.span)));
  }

  return (
    <div class={second ? "brush second" : "brush"} style={{ left: `${left}px`, width: `${width}px` }}>
      {(["from", "both", "to"] as const).map((grip) => (
        <div
          key={grip}
          class={`grip grip-${grip}`}
          role="slider"
          tabIndex={0}
          aria-label={`${second ? "Second period" : "Window"}${PARTS[grip]}`}
          aria-valuemin={dayNumber(axis.span.from)}
          aria-valuemax={dayNumber(axis.span.to)}
          aria-valuenow={dayNumber(grip === "to" ? window.to : window.from)}
          aria-valuetext={grip === "both" ? formatPeriod(window) : formatDay(window[grip])}
          onPointerDown={(event) => onGrab(grip, event)}
          onKeyDown={(event) => press(grip, event)}
          onKeyUp={() => commit()}
        />
      ))}
    </div>
  );
}
