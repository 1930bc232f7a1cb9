import { beside } from "../ui/keys";
import { type Pair, touches } from "../view/view";
import type { Point } from "./layout/geometry";
import type { Label, Scene } from "./scene";

/** Where the keyboard is: on a term, or on one of that term's edges. */
export interface Stop {
  term: string;
  edge: Pair | null;
}

const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A term that lies off the arrow's line counts as this much farther. */
const ASIDE = 2;

const along = ({ x, y }: Point, way: Point) => x * way.x + y * way.y;

function nearest(labels: Label[], from: Label, way: Point): Label | undefined {
  const across = { x: way.y, y: way.x };
  const ahead = (label: Label) => along(label, way) - along(from, way);
  const distance = (label: Label) =>
    ahead(label) + ASIDE * Math.abs(along(label, across) - along(from, across));
  return labels.filter((label) => ahead(label) > 0).sort((a, b) => distance(a) - distance(b))[0];
}

/** The stop that a key leads to, or null if the key is not for walking. */
export function walk({ graph, labels }: Scene, at: Stop, { key, shiftKey }: KeyboardEvent): Stop | null {
  const [all, here, way] = [[...labels.values()], labels.get(at.term), WAYS[key]];
  const on = (label: Label | undefined) => (label ? { term: label.text, edge: null } : at);
  if (key === "Home" || key === "End") return on(all.at(key === "Home" ? 0 : -1));
  if (!here) return way ? on(all[0]) : null;
  if (key === "PageDown" || key === "PageUp") return on(beside(all, all.indexOf(here), key === "PageDown"));
  if (!way) return null;
  const { edge } = at;
  if (shiftKey) {
    const own = graph.edges.filter((each) => touches(each, at.term));
    const place = own.findIndex(({ source, target }) => source === edge?.source && target === edge.target);
    return { term: at.term, edge: beside(own, place, way.x + way.y > 0) ?? null };
  }
  if (!edge) return on(nearest(all, here, way));
  return on(all.filter(({ text }) => touches(edge, text)).sort((a, b) => along(b, way) - along(a, way))[0]);
}
