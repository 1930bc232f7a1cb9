import type { Size } from "../../ui/use-size";
import { put, STRETCH } from "./body";
import { type Box, collide, GOLDEN_ANGLE } from "./geometry";

const SPIRAL_STEP = 3;

/** Moves each box that overlaps an earlier one to the nearest free place. No two overlap afterwards. */
export function separate(boxes: Box[], canvas: Size): void {
  const placed: Box[] = [];
  for (const box of boxes) {
    const { x, y } = box;
    for (let turn = 1; placed.some((other) => collide(box, other)); turn++) {
      const radius = SPIRAL_STEP * Math.sqrt(turn);
      box.x = x + radius * STRETCH * Math.cos(turn * GOLDEN_ANGLE);
      box.y = y + radius * Math.sin(turn * GOLDEN_ANGLE);
      // On a canvas that is full, the search ends outside it, where panning still reaches.
      if (radius < canvas.height) put(box, box.x, box.y, canvas);
    }
    placed.push(box);
  }
}
