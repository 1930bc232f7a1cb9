import { useLayoutEffect, useRef } from "preact/hooks";
import { collect } from "../cart/actions";
import { track, trackedLabel } from "../tracking/answers";
import { itemFor } from "../ui/keys";
import { clamp } from "../ui/numbers";
import { openEditor } from "./editor";
import { edit } from "./edits";
import { closeMenu, menu } from "./menu";

const MARGIN = 8;

function choicesFor(term: string): Record<string, () => unknown> {
  return {
    ...(term === trackedLabel.value ? { "Stop tracking": () => track(null) } : { Track: () => track(term) }),
    "Add to the cart": () => collect([term]),
    Hide: () => edit("hide", term),
    "Rename…": () => openEditor(term, "rename"),
    "Merge into…": () => openEditor(term, "merge"),
    "Split off a spelling…": () => openEditor(term, "split"),
    ...(term.includes(" ") && { "Separate its words": () => edit("separate", term) }),
  };
}

function Menu({ term, opener }: { term: string; opener: Element }) {
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const popup = element.current;
    if (!popup) return;
    const { left, top, bottom } = opener.getBoundingClientRect();
    const below = bottom + popup.offsetHeight + MARGIN < innerHeight;
    popup.style.left = `${clamp(left, MARGIN, innerWidth - popup.offsetWidth - MARGIN)}px`;
    popup.style.top = `${below ? bottom + 2 : top - popup.offsetHeight - 2}px`;
    popup.querySelector("button")?.focus({ preventScroll: true });
  }, [opener]);

  function press(event: KeyboardEvent) {
    itemFor(event, "button")?.focus();
    if (event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    closeMenu();
  }
  function leave({ relatedTarget }: FocusEvent) {
    if (!(relatedTarget instanceof Node && element.current?.contains(relatedTarget))) menu.value = null;
  }

  return (
    <div
      ref={element}
      class="popover term-menu"
      role="menu"
      tabIndex={-1}
      aria-label={term}
      onKeyDown={press}
      onFocusOut={leave}
    >
      <p class="quiet">{term}</p>
      {Object.entries(choicesFor(term)).map(([name, act]) => (
        <button
          key={name}
          type="button"
          class="row"
          role="menuitem"
          onClick={() => {
            closeMenu();
            act();
          }}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function TermMenu() {
  return menu.value && <Menu {...menu.value} />;
}
