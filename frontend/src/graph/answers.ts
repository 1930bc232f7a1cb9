import { computed, signal } from "@preact/signals";
import { follow } from "../api/resource";
import type { Graph } from "../api/types";
import { graphOf } from "../compare/drawing";
import { comparing, sidesQuery } from "../compare/sides";
import type { Comparison } from "../compare/types";
import { address } from "../view/answers";
import { view } from "../view/store";
import { touches } from "../view/view";

export function graphQuery() {
  const { window, theta1, theta2, limit, track } = view.value;
  return { ...window, theta1, theta2, limit, track };
}

export const graphs = follow<{ graphs: Graph[] } | Comparison>(
  () => (comparing.value ? address("/compare", sidesQuery()) : address("/graph", graphQuery())),
  () => 0,
  { leads: true },
);

const answered = computed(() => {
  const answer = graphs.data.value;
  return answer && ("graphs" in answer ? (answer.graphs[0] ?? null) : graphOf(answer));
});
const concealed = signal<{ term: string; from: Graph | null } | null>(null);

/** Takes a term off the screen until the next graph comes. Null puts it back. */
export function conceal(term: string | null): void {
  concealed.value = term === null ? null : { term, from: answered.value };
}

function without(whole: Graph, term: string): Graph {
  const edges = whole.edges.filter((edge) => !touches(edge, term));
  const nodes = whole.nodes.filter(({ label }) => edges.some((edge) => touches(edge, label)));
  return { ...whole, edges, nodes };
}

export const graph = computed(() => {
  const [whole, gone] = [answered.value, concealed.value];
  return whole && gone?.from === whole ? without(whole, gone.term) : whole;
});
