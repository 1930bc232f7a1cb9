import type { Graph, GraphEdge, GraphNode } from "../api/types";
import { addDays, lengthOf, overlaps } from "../days/days";
import type { Size } from "../ui/use-size";
import { touches } from "../view/view";
import { arrange } from "./layout/arrange";
import { type Box, cross, type Point } from "./layout/geometry";
import { separate } from "./layout/separate";
import { type Face, faceOf, widthOf } from "./lettering";

/** The share of the canvas that labels may cover before the type shrinks. */
const COVER = 0.27;
const LARGEST_TYPE = 15.5;

export interface Label extends Box {
  text: string;
  face: Face;
  size: number;
}

/** A graph as it stands on a canvas. */
export interface Scene {
  graph: Graph;
  canvas: Size;
  labels: Map<string, Label>;
  typeSize: number;
  /** Rises when the picture is drawn afresh rather than developed from the last. */
  edition: number;
}

function lettered(node: GraphNode, edges: GraphEdge[], typeSize: number) {
  const degree = edges.filter((edge) => touches(edge, node.label)).length;
  const size = typeSize * (degree >= 6 ? 1.25 : degree >= 3 ? 1.1 : 1);
  const face = faceOf(node);
  const halfWidth = size * (widthOf(node.label, face) / 2 + 0.35);
  return { text: node.label, face, size, halfWidth, halfHeight: size * 0.8 };
}

function typeSizeFor({ nodes, edges }: Graph, { width, height }: Size): number {
  const area = nodes
    .map((node) => lettered(node, edges, 1))
    .reduce((sum, label) => sum + 4 * label.halfWidth * label.halfHeight, 0);
  const size = Math.min(LARGEST_TYPE, 11.5 + width / 400, Math.sqrt((COVER * width * height) / area));
  // In steps, as the browser prepares a font anew for every size.
  return Math.max(1, Math.round(2 * size) / 2);
}

/** A step or a drag develops the picture. A leap in time, or far more edges, is a new one. */
function develops(last: Scene, graph: Graph, canvas: Size): boolean {
  const before = last.graph;
  const near = overlaps({ from: addDays(before.from, -1), to: addDays(before.to, 1) }, graph);
  const rescaled = Math.abs(Math.log(lengthOf(graph) / lengthOf(before))) > Math.log(3);
  const sameDays = before.from === graph.from && before.to === graph.to;
  const grown = sameDays && graph.edges.length > 1.4 * before.edges.length;
  return last.canvas === canvas && near && !rescaled && !grown;
}

/** `leash` is how many pixels the labels that stay may move. With null they forget where they stood. */
export function compose(graph: Graph, canvas: Size, last: Scene | null, leash: number | null): Scene {
  const kept = last && leash !== null && develops(last, graph, canvas) ? last : null;
  const fitting = typeSizeFor(graph, canvas);
  // Type that changed size at every step would shimmer.
  const typeSize = kept && Math.abs(kept.typeSize / fitting - 1) < 0.12 ? kept.typeSize : fitting;
  const letters = new Map(graph.nodes.map((node) => [node.label, lettered(node, graph.edges, typeSize)]));
  const boxes = arrange(letters, graph.edges, canvas, kept?.labels ?? new Map(), leash ?? 0);
  const labels = new Map(
    [...letters].map(([text, letter]) => [text, { x: 0, y: 0, ...letter, ...boxes.get(text) }]),
  );
  return { graph, canvas, labels, typeSize, edition: (last?.edition ?? 0) + (kept ? 0 : 1) };
}

export function crossings({ graph, labels }: Scene): number {
  const segments = graph.edges.flatMap(({ source, target }) => {
    const [a, b] = [labels.get(source), labels.get(target)];
    return a && b ? [{ a, b }] : [];
  });
  return segments.flatMap(({ a, b }) => segments.filter((other) => cross(a, b, other.a, other.b))).length / 2;
}

/** The scene with one label put somewhere by hand, and any beneath it moved aside. */
export function moveLabel(scene: Scene, text: string, to: Point): Scene {
  const labels = [...scene.labels.values()].map((label) => ({ ...label, ...(label.text === text && to) }));
  const movedFirst = labels.toSorted((a, b) => Number(b.text === text) - Number(a.text === text));
  separate(movedFirst, scene.canvas);
  return { ...scene, labels: new Map(labels.map((label) => [label.text, label])) };
}
