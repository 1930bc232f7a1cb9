import { type Body, distance, type Field, reach } from "./body";

/** An edge this many times its ideal length runs through other parts of the graph. */
const OVERSTRETCHED = 1.9;
/** The share of the labels that stay which may be uprooted at once. */
const MOST_STRAYS = 0.2;

/** How far its edges are overstretched, on average, so that a leaf goes to its hub and not the reverse. */
function strain(body: Body, { unit }: Field): number {
  const excess = body.neighbours
    .filter((other) => other.home)
    .map((other) => Math.max(0, distance(body, other) / unit / reach(body, other) - OVERSTRETCHED));
  return excess.reduce((sum, each) => sum + each, 0) / (body.neighbours.length || 1);
}

/** Makes newcomers of the few labels that new edges tie to far parts of the canvas. */
export function uprootStrays(field: Field): void {
  const rooted = () => field.bodies.filter((body) => body.home && !body.pinned);
  for (let left = Math.floor(MOST_STRAYS * rooted().length); left > 0; left--) {
    const worst = rooted().reduce((most, body) => (strain(body, field) > strain(most, field) ? body : most));
    if (strain(worst, field) === 0) return;
    worst.home = null;
  }
}
