import { clamp } from "../../ui/numbers";
import type { Size } from "../../ui/use-size";
import { type Box, norm, type Point } from "./geometry";

/** Labels are wide, so a horizontal step is this much longer than a vertical one. */
export const STRETCH = 1.6;
const MARGIN = 10;
const BRIDGE = 0.7;

/** A label while it is being placed. */
export interface Body extends Box {
  label: string;
  neighbours: Body[];
  component: number;
  /** The number of its sub-story. */
  group: number;
  /** Whether it must not move at all, as the tracked term. */
  pinned: boolean;
  /** Where it stood in the last picture; null for a newcomer. */
  home: Point | null;
}

export interface Field extends Size {
  bodies: Body[];
  links: { a: Body; b: Body }[];
  /** The ideal length of a vertical edge. */
  unit: number;
  /** How many pixels a label may move from its home. */
  leash: number;
}

export const distance = (a: Point, b: Point) => norm((a.x - b.x) / STRETCH, a.y - b.y);

/** Moves a box to the nearest place to (x, y) at which it is wholly in sight. */
export function put(box: Box, x: number, y: number, { width, height }: Size): void {
  box.x = clamp(x, MARGIN + box.halfWidth, width - MARGIN - box.halfWidth);
  box.y = clamp(y, MARGIN + box.halfHeight, height - MARGIN - box.halfHeight);
}

/** Like `put`, but no further from the body's home than the leash allows. */
export function lead(body: Body, x: number, y: number, field: Field): void {
  const { home } = body;
  const leash = body.pinned ? 0 : field.leash;
  const excess = home ? Math.max(0, 1 - leash / (norm(x - home.x, y - home.y) || 1)) : 0;
  put(body, x + ((home?.x ?? x) - x) * excess, y + ((home?.y ?? y) - y) * excess, field);
}

/**
 * An edge's ideal length in units. Edges between busy terms are longer, which opens up dense cores,
 * and so are those between sub-stories, which keeps each one together.
 */
export function reach(a: Body, b: Body): number {
  const [one, other] = [a.neighbours.length, b.neighbours.length];
  const length = Math.min(2, 0.62 + 0.17 * Math.min(one, other) + 0.05 * Math.max(one, other));
  return a.group === b.group || a.pinned || b.pinned ? length : length + BRIDGE;
}

/** The length in units of a path of fewest edges from a body to each that it is connected to. */
export function pathsFrom(start: Body): Map<Body, number> {
  const paths = new Map([[start, 0]]);
  for (const [body, length] of paths) {
    for (const next of body.neighbours) if (!paths.has(next)) paths.set(next, length + reach(body, next));
  }
  return paths;
}
