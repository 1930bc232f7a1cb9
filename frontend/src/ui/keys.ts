/** A key handler that makes an SVG element act like a button. */
export const onActivate = (act: (event: Event) => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  act(event);
};

/** The next or the previous item, round the ends. From -1, which is no place, the first or the last. */
export const beside = <Item>(items: Item[], place: number, forward: boolean) =>
  items.at(forward ? (place + 1) % items.length : Math.max(0, place) - 1);

const ARROWS = { column: ["ArrowUp", "ArrowDown"], row: ["ArrowLeft", "ArrowRight"] };

/** The item that an arrow, Home or End leads to from the one with the focus. Null for any other key. */
export function itemFor(event: KeyboardEvent, selector: string, line: keyof typeof ARROWS = "column") {
  const { currentTarget: list, target, key } = event;
  if (!(list instanceof Element && target instanceof Element)) return null;
  if (target.matches("input, textarea, select") || event.altKey || event.metaKey) return null;
  const items = [...list.querySelectorAll<HTMLElement>(selector)];
  const place = items.findIndex((item) => item.contains(target));
  const [back, forward] = ARROWS[line];
  if (![back, forward, "Home", "End"].includes(key)) return null;
  event.preventDefault();
  return (
    beside(items, key === "Home" || key === "End" ? -1 : place, key === forward || key === "Home") ?? null
  );
}
