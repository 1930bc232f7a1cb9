/** Pixels that a click may wander before it is a drag. */
const SLACK = 3;

interface Handlers {
  move(dx: number, dy: number): void;
  end(dragged: boolean): void;
}

/** Follows a pressed pointer until it is released, wherever it goes. */
export function drag(press: PointerEvent, { move, end }: Handlers): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  let dragged = false;

  function listen(type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: listening.signal,
    });
  }
  function release(event: PointerEvent) {
    listening.abort();
    end(dragged || event.type === "pointercancel");
  }

  listen("pointermove", (event) => {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    dragged ||= Math.hypot(dx, dy) > SLACK;
    if (dragged) move(dx, dy);
  });
  listen("pointerup", release);
  listen("pointercancel", release);
}
