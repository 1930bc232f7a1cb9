import { computed } from "@preact/signals";
import { followPending } from "../api/pending";
import { follow } from "../api/resource";
import type { EdgeEvidence, EdgeFact } from "../api/types";
import { address } from "../view/answers";
import { view } from "../view/store";
import type { Pair } from "../view/view";

const ASK_AGAIN_MS = 400;

/** What lies behind an edge. Its best sentence stands in for its top fact unless and until there is one. */
export function followEvidence(pair: () => Pair | null, rest: () => number) {
  function about(path: string, wait: string | null) {
    const edge = pair();
    return edge && address(path, { source: edge.source, target: edge.target, ...view.value.window, wait });
  }
  const evidence = follow<EdgeEvidence>(() => about("/edge", null), rest);
  const top = followPending<EdgeFact>(() => about("/edge/fact", "false"), rest, ASK_AGAIN_MS);
  return {
    evidence,
    statement: computed(
      () =>
        (top.stale.value ? null : top.data.value?.fact) ??
        (evidence.stale.value ? null : evidence.data.value?.best),
    ),
  };
}
