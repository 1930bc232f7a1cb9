import type { Graph, GraphNode } from "../api/types";
import { addDays, lengthOf, overlaps } from "../days/days";
import type { Size } from "../ui/use-size";
import { touches } from "../view/view";
import { arrange, type relax } from "./layout/arrange";
import type { Box, Point } from "./layout/geometry";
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
  /** Whether its labels took their places from another graph's. */
  developed: boolean;
}

function lettered(node: GraphNode, { edges, track }: Graph, typeSize: number) {
  const degree = edges.filter((edge) => touches(edge, node.label)).length;
  const size = typeSize * (node.label === track ? 1.4 : degree >= 6 ? 1.25 : degree >= 3 ? 1.1 : 1);
  const face = faceOf(node);
  const halfWidth = size * (widthOf(node.label, face) / 2 + 0.35);
  return { text: node.label, face, size, halfWidth, halfHeight: size * 0.8 };
}

function typeSizeFor(graph: Graph, { width, height }: Size): number {
  const area = graph.nodes
    .map((node) => lettered(node, graph, 1))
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
  const sameKind =
    before.track === graph.track &&
    before.comparison?.a.outlets.join() === graph.comparison?.a.outlets.join();
  return last.canvas === canvas && sameKind && near && !rescaled && !grown;
}

function placed(letters: Map<string, Omit<Label, keyof Point>>, boxes: Map<string, Box>): Map<string, Label> {
  return new Map([...letters].map(([text, letter]) => [text, { x: 0, y: 0, ...letter, ...boxes.get(text) }]));
}

/** `leash` is how many pixels the labels that stay may move. With null they forget where they stood. */
export function compose(graph: Graph, canvas: Size, last: Scene | null, leash: number | null): Scene {
  const kept = last && leash !== null && develops(last, graph, canvas) ? last : null;
  const fitting = typeSizeFor(graph, canvas);
  // Type that changed size at every step would shimmer.
  const typeSize = kept && Math.abs(kept.typeSize / fitting - 1) < 0.12 ? kept.typeSize : fitting;
  const letters = new Map(graph.nodes.map((node) => [node.label, lettered(node, graph, typeSize)]));
  return {
    graph,
    canvas,
    labels: placed(letters, arrange(letters, graph, canvas, kept?.labels ?? new Map(), leash ?? 0)),
    typeSize,
    edition: (last?.edition ?? 0) + (kept ? 0 : 1),
    developed: kept !== null && kept.graph !== graph,
  };
}

export const rearranged = (scene: Scene, how: typeof relax): Scene => ({
  ...scene,
  labels: placed(scene.labels, how(scene.labels, scene.graph, scene.canvas)),
});

export const segmentsOf = ({ graph, labels }: Scene) =>
  graph.edges.flatMap(({ source, target }) => {
    const [a, b] = [labels.get(source), labels.get(target)];
    return a && b ? [{ a, b }] : [];
  });

/** The scene with one label put somewhere by hand, and any beneath it moved aside. */
export function moveLabel(scene: Scene, text: string, to: Point): Scene {
  const labels = [...scene.labels.values()].map((label) => ({ ...label, ...(label.text === text && to) }));
  const movedFirst = labels.toSorted((a, b) => Number(b.text === text) - Number(a.text === text));
  separate(movedFirst, scene.canvas);
  return { ...scene, labels: new Map(labels.map((label) => [label.text, label])) };
}
