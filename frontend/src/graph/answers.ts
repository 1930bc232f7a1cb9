import { computed } from "@preact/signals";
import { follow } from "../api/resource";
import type { EdgeEvidence, Graph } from "../api/types";
import { address } from "../view/answers";
import { view } from "../view/store";
import type { Pair } from "../view/view";

export const graphs = follow<{ graphs: Graph[] }>(() => {
  const { window, theta1, theta2, limit } = view.value;
  return address("/graph", { ...window, theta1, theta2, limit });
});

export const graph = computed(() => graphs.data.value?.graphs[0] ?? null);

export const followEvidence = (pair: () => Pair | null, rest: () => number) =>
  follow<EdgeEvidence>(() => {
    const edge = pair();
    return edge && address("/edge", { source: edge.source, target: edge.target, ...view.value.window });
  }, rest);
