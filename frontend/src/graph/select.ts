import type { GraphEdge } from "../api/types";
import { collect } from "../cart/actions";
import { commit } from "../view/store";
import { set } from "../view/view";
import { stopPointing } from "./pointing";

/** Shows what lies behind an edge. */
export function selectEdge({ source, target, compared }: GraphEdge): void {
  stopPointing();
  if (compared) commit(set({ edge: { source, target }, tab: "substories", reading: null }));
  else collect([source, target], { source, target });
}
