import { useState } from "preact/hooks";
import { pointedTerm } from "../substories/answers";
import { openMenu } from "../terms/menu";
import { track } from "../tracking/answers";
import { onActivate } from "../ui/keys";
import type { Emphasis } from "./emphasis";
import type { Point } from "./layout/geometry";
import { fontOf } from "./lettering";
import type { Label } from "./scene";
import { useArrival } from "./use-arrival";

const HANDLE = 18;

export const placeOf = ({ x, y }: Point) => ({
  transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`,
});

export function Lettering({ label }: { label: Label }) {
  return (
    <text class={label.face} y={label.size * 0.36} style={{ font: fontOf(label.face, label.size) }}>
      {label.text}
    </text>
  );
}

function MenuHandle({ label, onOpen }: { label: Label; onOpen(event: Event): void }) {
  return (
    <g
      class="handle"
      role="button"
      tabindex={-1}
      aria-label={`Menu for ${label.text}`}
      aria-haspopup="menu"
      transform={`translate(${label.halfWidth - 1} 0)`}
      onClick={onOpen}
      onKeyDown={onActivate(onOpen)}
    >
      <title>Hide, rename, merge and more</title>
      <rect y={-HANDLE / 2} width={HANDLE} height={HANDLE} rx={4} />
      <path d="M5 0h0m4 0h0m4 0h0" />
    </g>
  );
}

interface Props {
  label: Label;
  emphasis: Emphasis;
  onPress(label: Label, event: PointerEvent): void;
}

export function Node({ label, emphasis, onPress }: Props) {
  const { text, halfWidth, halfHeight } = label;
  const [active, setActive] = useState(false);

  function attend({
    type,
    currentTarget,
    relatedTarget,
  }: (FocusEvent | PointerEvent) & { currentTarget: Element }) {
    const within = relatedTarget instanceof Element && currentTarget.contains(relatedTarget);
    const near = type === "pointerenter" || type === "focusin" || within;
    setActive(near);
    pointedTerm.value = near ? text : null;
  }
  function menu(event: Event) {
    event.preventDefault();
    const word = event.target instanceof Element && event.target.closest(".node")?.firstElementChild;
    if (word instanceof SVGElement) openMenu(text, word);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the events of its two buttons
    <g
      class={`node ${emphasis} ${useArrival()}`}
      data-label={text}
      // Chromium would make a tab stop of any shape that listens for the focus.
      tabindex={-1}
      style={placeOf(label)}
      onPointerEnter={attend}
      onPointerLeave={attend}
      onFocusIn={attend}
      onFocusOut={attend}
      onContextMenu={menu}
      onKeyDown={(event) => event.key === "m" && !event.ctrlKey && !event.metaKey && menu(event)}
    >
      <g
        class="term"
        role="button"
        tabindex={-1}
        aria-label={`Track ${text}`}
        onPointerDown={(event) => onPress(label, event)}
        onKeyDown={onActivate(() => track(text))}
      >
        <rect x={-halfWidth} y={-halfHeight} width={2 * halfWidth} height={2 * halfHeight} rx={4} />
        <Lettering label={label} />
      </g>
      {active && <MenuHandle label={label} onOpen={menu} />}
    </g>
  );
}
