export interface Point {
  x: number;
  y: number;
}

/** A rectangle around its centre. */
export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** Math.hypot is several times slower, and this is the layout's inner loop. */
export const norm = (dx: number, dy: number) => Math.sqrt(dx * dx + dy * dy);

export const gapX = (a: Box, b: Box) => Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth;
export const gapY = (a: Box, b: Box) => Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight;
export const collide = (a: Box, b: Box) => gapY(a, b) < 1 && gapX(a, b) < 1;

const side = (a: Point, b: Point, p: Point) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

/** Segments that merely share an end do not cross. */
export const cross = (a: Point, b: Point, c: Point, d: Point) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/** Whether the segment from a to b runs through the box, by separating axes. */
export function pierces(a: Point, b: Point, box: Box): boolean {
  const dx = Math.abs(b.x - a.x);
  const dy = Math.abs(b.y - a.y);
  return (
    Math.abs(a.y + b.y - 2 * box.y) < dy + 2 * box.halfHeight &&
    Math.abs(a.x + b.x - 2 * box.x) < dx + 2 * box.halfWidth &&
    Math.abs(side(a, b, box)) < box.halfWidth * dy + box.halfHeight * dx
  );
}

/** The share of the way from a box's centre to a point that lies inside the box. */
export const shareInside = (box: Box, to: Point) =>
  Math.min(box.halfWidth / Math.abs(to.x - box.x), box.halfHeight / Math.abs(to.y - box.y));

/** Where the line from a box's centre to a point leaves the box. */
export function exit(box: Box, to: Point): Point {
  const share = Math.min(1, shareInside(box, to));
  return { x: box.x + (to.x - box.x) * share, y: box.y + (to.y - box.y) * share };
}

/** Turning by this again and again covers the directions evenly. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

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
