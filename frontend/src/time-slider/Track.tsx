import { useMemo, useRef } from "preact/hooks";
import type { Period } from "../api/types";
import { moveVersus } from "../compare/sides";
import { GapBands } from "../coverage/Gaps";
import { hull, lengthOf } from "../days/days";
import { Marks } from "../timeline/Marks";
import { tracked } from "../tracking/answers";
import { Curve } from "../tracking/Curve";
import { drag } from "../ui/drag";
import { useSize } from "../ui/use-size";
import { commit, moving, part, preview, story } from "../view/store";
import { moveWindow } from "../view/view";
import { axisOf } from "./axis";
import { Brush } from "./Brush";
import { Eventfulness } from "./Eventfulness";
import { Histogram } from "./Histogram";
import { Key } from "./Key";
import { centredOn, type Grip, nudged, spanFor } from "./windows";

const second = part("versus");

export function Track({ window }: { window: Period }) {
  const element = useRef<HTMLDivElement>(null);
  const width = useSize(element)?.width ?? 0;
  // The scale must not change under the pointer.
  const span = useRef<Period>(story.value);
  const versus = second.value;
  if (!moving.value) span.current = spanFor(versus ? hull(window, versus) : window, story.value);
  const { from, to } = span.current;
  const axis = useMemo(() => axisOf({ from, to }, width), [from, to, width]);

  function grab(grip: Grip, event: PointerEvent, start = window, change = moveWindow) {
    let moved = 0;
    drag(event, {
      move(dx) {
        const days = Math.round(dx / axis.dayWidth);
        if (days !== moved) preview(change(nudged(start, grip, days, axis.span)));
        moved = days;
      },
      end: () => commit(),
      eager: true,
    });
  }

  function jump(event: PointerEvent) {
    if (event.button !== 0) return;
    const start = centredOn(
      axis.dayAt(event.clientX - (element.current?.getBoundingClientRect().left ?? 0)),
      lengthOf(window),
      axis.span,
    );
    preview(moveWindow(start));
    grab("both", event, start);
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(".grip-both")?.focus();
  }

  return (
    <div class="track" ref={element}>
      {width > 0 && (
        <>
          <Key axis={axis} />
          <Marks axis={axis} />
          <Eventfulness axis={axis} />
          <div class={tracked.value ? "ground behind-curve" : "ground"} onPointerDown={jump}>
            <GapBands axis={axis} />
            <Histogram axis={axis} window={window} versus={versus} />
            <Curve axis={axis} />
          </div>
          <Brush axis={axis} window={window} onGrab={grab} />
          {versus && (
            <Brush
              axis={axis}
              window={versus}
              second
              onGrab={(grip, event) => grab(grip, event, versus, moveVersus)}
            />
          )}
        </>
      )}
    </div>
  );
}
