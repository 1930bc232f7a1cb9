import { type Pair, samePair, touches } from "../view/view";

export type Emphasis = "selected" | "plain" | "dimmed";

/** The `lit` terms stand out, or else the selected edge's neighbourhood. The user's own terms are marked. */
export function emphasise(
  edges: Pair[],
  chosen: Pair | null,
  own: readonly string[],
  lit: readonly string[] | null,
) {
  const selected = edges.find((edge) => samePair(edge, chosen));
  const isNear = (edge: Pair) =>
    lit
      ? lit.includes(edge.source) && lit.includes(edge.target)
      : !selected || touches(edge, selected.source) || touches(edge, selected.target);
  const near = lit ?? (selected && edges.filter(isNear).flatMap(({ source, target }) => [source, target]));
  return {
    edge: (edge: Pair): Emphasis => (edge === selected ? "selected" : isNear(edge) ? "plain" : "dimmed"),
    node: (text: string): Emphasis =>
      own.includes(text) ? "selected" : !near || near.includes(text) ? "plain" : "dimmed",
  };
}
