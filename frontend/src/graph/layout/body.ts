import { clamp } from "../../ui/numbers";
import type { Size } from "../../ui/use-size";
import { type Box, norm, type Point } from "./geometry";

/** Labels are wide, so a horizontal step is this much longer than a vertical one. */
export const STRETCH = 1.6;
const MARGIN = 10;

/** A label while it is being placed. */
export interface Body extends Box {
  label: string;
  neighbours: Body[];
  component: number;
  /** Where it stood in the last picture; null for a newcomer. */
  home: Point | null;
}

export interface Field extends Size {
  bodies: Body[];
  links: { a: Body; b: Body }[];
  /** The ideal length of a vertical edge. */
  unit: number;
}

export const distance = (a: Point, b: Point) => norm((a.x - b.x) / STRETCH, a.y - b.y);

/** Moves a box to the nearest place to (x, y) at which it is wholly in sight. */
export function put(box: Box, x: number, y: number, { width, height }: Size): void {
  box.x = clamp(x, MARGIN + box.halfWidth, width - MARGIN - box.halfWidth);
  box.y = clamp(y, MARGIN + box.halfHeight, height - MARGIN - box.halfHeight);
}

/** The number of edges from a body to each that it can reach, nearest first. */
export function hopsFrom(start: Body): Map<Body, number> {
  const hops = new Map([[start, 0]]);
  for (const [body, count] of hops) {
    for (const next of body.neighbours) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

/** The smallest box around some boxes. */
export function bounds(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.x - box.halfWidth));
  const right = Math.max(...boxes.map((box) => box.x + box.halfWidth));
  const top = Math.min(...boxes.map((box) => box.y - box.halfHeight));
  const bottom = Math.max(...boxes.map((box) => box.y + box.halfHeight));
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    halfWidth: (right - left) / 2,
    halfHeight: (bottom - top) / 2,
  };
}
