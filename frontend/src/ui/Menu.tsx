import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { itemFor } from "./keys";

const ITEMS = "a, button";

interface Props {
  name: string;
  title?: string;
  /** The button's class, and what it shows if that is not its name. */
  look?: string;
  face?: ComponentChildren;
  /** Closing hands the focus back to the button, where a dialog that is opened next will leave it. */
  children(close: () => void): ComponentChildren;
}

/** A button and the choices that drop from it. */
export function Menu({ name, title, look = "tool drops", face, children }: Props) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const close = () => panel.current?.hidePopover();

  // The event comes late, and must not take the focus from a choice that already has it.
  function enter() {
    if (!panel.current?.contains(document.activeElement))
      panel.current?.querySelector<HTMLElement>(ITEMS)?.focus();
  }

  function leave({ relatedTarget: next }: FocusEvent) {
    if (next instanceof Element && !panel.current?.contains(next) && next !== panel.current?.previousSibling)
      close();
  }

  return (
    <>
      <button
        type="button"
        class={look}
        title={title}
        aria-label={face ? name : undefined}
        popovertarget={id}
      >
        {face ?? name}
      </button>
      <div
        id={id}
        ref={panel}
        class="popover menu"
        popover="auto"
        role="dialog"
        aria-label={name}
        onBeforeToggle={(event) => setOpen(event.newState === "open")}
        onToggle={enter}
        onKeyDown={(event) => itemFor(event, ITEMS)?.focus()}
        onFocusOut={leave}
      >
        {open && children(close)}
      </div>
    </>
  );
}

/** A choice that closes its menu, with a line on what it does. */
export function MenuItem(props: { name: string; detail: string; close(): void; onChoose(): void }) {
  const id = useId();
  function choose() {
    props.close();
    props.onChoose();
  }
  return (
    <div class="row described">
      <button type="button" aria-describedby={id} onClick={choose}>
        {props.name}
      </button>
      <span id={id} class="quiet">
        {props.detail}
      </span>
    </div>
  );
}
