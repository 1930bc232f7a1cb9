import type { GraphEdge } from "../api/types";
import { type Lean, type Pair, samePair, touches } from "../view/view";

export type Emphasis = "selected" | "plain" | "dimmed";

/** The `lit` terms stand out, or else the selected edge's neighbourhood, or else a comparison's `side`.
 * The user's own terms are marked. */
export function emphasise(
  edges: GraphEdge[],
  chosen: Pair | null,
  own: readonly string[],
  lit: readonly string[] | null,
  side: Lean | null,
) {
  const selected = edges.find((edge) => samePair(edge, chosen));
  function isNear(edge: GraphEdge) {
    if (lit) return lit.includes(edge.source) && lit.includes(edge.target);
    if (selected) return touches(edge, selected.source) || touches(edge, selected.target);
    return !side || !edge.compared || edge.compared.lean === side;
  }
  const near =
    lit ?? ((selected || side) && edges.filter(isNear).flatMap(({ source, target }) => [source, target]));
  return {
    edge: (edge: GraphEdge): Emphasis => (edge === selected ? "selected" : isNear(edge) ? "plain" : "dimmed"),
    node: (text: string): Emphasis =>
      own.includes(text) ? "selected" : !near || near.includes(text) ? "plain" : "dimmed",
  };
}
