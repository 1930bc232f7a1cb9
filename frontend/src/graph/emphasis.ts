import { type Pair, samePair, touches } from "../view/view";

export type Emphasis = "selected" | "plain" | "dimmed";

/** The selected edge's neighbourhood stands out, as do the cart's terms. */
export function emphasise(edges: Pair[], chosen: Pair | null, cart: readonly string[]) {
  const selected = edges.find((edge) => samePair(edge, chosen));
  const isNear = (edge: Pair) =>
    !selected || touches(edge, selected.source) || touches(edge, selected.target);
  const near = new Set(edges.filter(isNear).flatMap(({ source, target }) => [source, target]));
  return {
    edge: (edge: Pair): Emphasis => (edge === selected ? "selected" : isNear(edge) ? "plain" : "dimmed"),
    node: (text: string): Emphasis =>
      cart.includes(text) ? "selected" : !selected || near.has(text) ? "plain" : "dimmed",
  };
}
