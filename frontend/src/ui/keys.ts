/** A key handler that makes an SVG element act like a button. */
export const onActivate = (act: (event: Event) => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  act(event);
};

const ARROWS = { column: ["ArrowUp", "ArrowDown"], row: ["ArrowLeft", "ArrowRight"] };

/** The item that an arrow, Home or End leads to from the one with the focus. Null for any other key. */
export function itemFor(event: KeyboardEvent, selector: string, line: keyof typeof ARROWS = "column") {
  const { currentTarget: list, target, key } = event;
  if (!(list instanceof Element && target instanceof Element)) return null;
  if (target.matches("input, textarea, select") || event.altKey || event.metaKey) return null;
  const items = [...list.querySelectorAll<HTMLElement>(selector)];
  const place = items.findIndex((item) => item.contains(target));
  const [back = "", forward = ""] = ARROWS[line];
  const next = { [back]: Math.max(0, place) - 1, [forward]: (place + 1) % items.length, Home: 0, End: -1 }[
    key
  ];
  if (next === undefined) return null;
  event.preventDefault();
  return items.at(next) ?? null;
}
