import { effect, signal } from "@preact/signals";
import { view } from "../view/store";

/** The terms of the caption or fact that is being pointed at. The rest of the graph recedes. */
export const spotlight = signal<readonly string[] | null>(null);

function end() {
  spotlight.value = null;
}

// A click may take away the element under the pointer, which then never reports leaving it.
effect(() => {
  if (view.value) end();
});

/** The handlers of an element that stands for these terms. */
export function spotlighting(terms: readonly string[]) {
  function begin() {
    spotlight.value = terms;
  }
  return {
    onPointerEnter: begin,
    onPointerLeave: end,
    onFocusIn: ({ target }: Event) =>
      target instanceof Element && target.matches(":focus-visible") && begin(),
    onFocusOut: end,
  };
}
