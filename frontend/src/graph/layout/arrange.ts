import type { Graph } from "../../api/types";
import { clamp } from "../../ui/numbers";
import type { Size } from "../../ui/use-size";
import { type Body, type Field, pathsFrom, STRETCH } from "./body";
import type { Box, Point } from "./geometry";
import { pack } from "./pack";
import { separate } from "./separate";
import { reshape, shape } from "./shape";
import { fill, spread } from "./spread";
import { uprootStrays } from "./strays";
import { untangle } from "./untangle";

const LONGEST_UNIT = 105;
/** Newcomers × edges × rounds of untangling that fit in a few milliseconds. */
const EFFORT = 12_000;

type Extent = Omit<Box, keyof Point>;

function fieldOf(
  extents: Map<string, Extent>,
  { edges, substories, track }: Graph,
  canvas: Size,
  homes: Map<string, Point>,
): Omit<Field, "leash"> {
  const bodies = new Map<string, Body>();
  for (const [label, { halfWidth, halfHeight }] of extents) {
    const pinned = label === track;
    const home = pinned ? { x: canvas.width / 2, y: canvas.height / 2 } : (homes.get(label) ?? null);
    const group = substories.findIndex(({ terms }) => terms.includes(label));
    const { x = 0, y = 0 } = home ?? {};
    bodies.set(label, {
      label,
      x,
      y,
      halfWidth,
      halfHeight,
      home,
      pinned,
      group,
      neighbours: [],
      component: -1,
    });
  }
  const links = edges.flatMap(({ source, target }) => {
    const [a, b] = [bodies.get(source), bodies.get(target)];
    return a && b ? [{ a, b }] : [];
  });
  for (const { a, b } of links) {
    a.neighbours.push(b);
    b.neighbours.push(a);
  }
  const unit = 0.85 * Math.sqrt((canvas.width * canvas.height) / STRETCH / bodies.size);
  return { ...canvas, bodies: [...bodies.values()], links, unit: Math.min(LONGEST_UNIT, unit) };
}

/** Numbers the components and returns them, largest first. */
function componentsOf(bodies: Body[]): Body[][] {
  const components: Body[][] = [];
  for (const body of bodies) {
    if (body.component >= 0) continue;
    const members = [...pathsFrom(body).keys()];
    for (const member of members) member.component = components.length;
    components.push(members);
  }
  return components.sort((a, b) => b.length - a.length);
}

/** From rough places to final ones. */
function finish(field: Field): Map<string, Box> {
  const stayers = field.bodies
    .filter((body) => body.home)
    .sort((a, b) => Number(b.pinned) - Number(a.pinned));
  const newcomers = field.bodies.filter((body) => !body.home);
  spread(field);
  if (stayers.length === 0) fill(field);
  separate([...stayers, ...newcomers], field);
  untangle(newcomers, field, clamp(Math.floor(EFFORT / (newcomers.length * field.links.length + 1)), 1, 4));
  untangle(stayers, field, 1);
  return new Map(
    field.bodies.map(({ label, x, y, halfWidth, halfHeight }) => [label, { x, y, halfWidth, halfHeight }]),
  );
}

function fitNewcomers(field: Field): Map<string, Box> {
  const components = componentsOf(field.bodies);
  const isAnchored = (component: Body[]) => component.some((body) => body.home);
  for (const component of components) shape(component, field.unit);
  const placed = components.filter(isAnchored).flat();
  for (const component of components.filter((members) => !isAnchored(members))) {
    pack(component, placed, field);
    placed.push(...component);
  }
  return finish(field);
}

/**
 * Places labels on the canvas so that none overlap. Those with a home stay within `leash` pixels of it, and
 * the rest are fitted in around them. The same input always gives the same places.
 */
export const arrange = (
  extents: Map<string, Extent>,
  graph: Graph,
  canvas: Size,
  homes: Map<string, Point>,
  leash: number,
) => fitNewcomers({ ...fieldOf(extents, graph, canvas, homes), leash });

/** Moves a few strays to their neighbours, and leaves the other labels where they are. */
export function moveStrays(boxes: Map<string, Box>, graph: Graph, canvas: Size): Map<string, Box> {
  const field = { ...fieldOf(boxes, graph, canvas, boxes), leash: 0 };
  uprootStrays(field);
  return fitNewcomers(field);
}

/** Lets every label drift to a better place near its own. */
export function relax(boxes: Map<string, Box>, graph: Graph, canvas: Size): Map<string, Box> {
  const field = { ...fieldOf(boxes, graph, canvas, boxes), leash: 0 };
  for (const body of field.bodies) if (!body.pinned) body.home = null;
  for (const component of componentsOf(field.bodies)) reshape(component, field.unit);
  return finish(field);
}
