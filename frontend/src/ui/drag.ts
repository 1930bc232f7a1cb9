/** Pixels that a click may wander before it is a drag. */
const SLACK = 3;

interface Handlers {
  move(dx: number, dy: number): void;
  end(dragged: boolean): void;
  /** Report moves as they happen, where the browser can, rather than with the next frame. */
  eager?: boolean;
}

/** Follows a pressed pointer until it is released, wherever it goes. */
export function drag(press: PointerEvent, { move, end, eager }: Handlers): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  let dragged = false;

  function listen(type: string, act: (event: PointerEvent) => void) {
    const own = (event: Event) =>
      event instanceof PointerEvent && event.pointerId === press.pointerId && act(event);
    addEventListener(type, own, { signal: listening.signal });
  }
  function release(event: PointerEvent) {
    listening.abort();
    end(dragged || event.type === "pointercancel");
  }

  function follow(event: PointerEvent) {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    dragged ||= Math.hypot(dx, dy) > SLACK;
    if (dragged) move(dx, dy);
  }

  listen("pointermove", follow);
  if (eager) listen("pointerrawupdate", follow);
  listen("pointerup", release);
  listen("pointercancel", release);
}
