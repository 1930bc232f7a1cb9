import type { GraphEdge } from "../api/types";
import { keyOf, strokesOf } from "./edges";
import { exit, type Point } from "./layout/geometry";
import type { Scene } from "./scene";

export interface Line {
  key: string;
  edge: GraphEdge;
  path: string;
  width: number;
  colour: string;
}

const coordinates = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Each edge as a line from the rim of one label to the rim of the other. */
export function linesOf({ graph, labels }: Scene): Line[] {
  const strokeOf = strokesOf(graph);
  return graph.edges.flatMap((edge) => {
    const [a, b] = [labels.get(edge.source), labels.get(edge.target)];
    if (!a || !b) return [];
    const path = `M${coordinates(exit(a, b))}L${coordinates(exit(b, a))}`;
    return [{ key: keyOf(edge), edge, path, ...strokeOf(edge) }];
  });
}
