import { type Body, type Field, put, STRETCH } from "./body";
import { bounds } from "./geometry";
import { turn } from "./shape";

const COLUMNS = 11;
const ROWS = 9;
/** Labels are stacked more tightly than they are lined up, so a pair or a chain stands upright. */
const SMALL = 3;

function crowding(component: Body[], dx: number, dy: number, placed: Body[], { unit }: Field): number {
  let sum = 0;
  for (const body of component) {
    for (const other of placed) {
      const x = (body.x + dx - other.x) / STRETCH / unit;
      const y = (body.y + dy - other.y) / unit;
      const square = 0.3 + x * x + y * y;
      sum += 1 / (square * square);
    }
  }
  return sum / component.length;
}

/** Moves a wholly new component, as one piece, to the emptiest place near the middle. */
export function pack(component: Body[], placed: Body[], field: Field): void {
  const { width, height } = field;
  turn(component, component.length <= SMALL ? Math.PI / 3 : width / STRETCH > 0.8 * height ? 0 : Math.PI / 2);
  const outline = bounds(component);
  const squeezeX = Math.min(1, (0.46 * width) / outline.halfWidth);
  const squeezeY = Math.min(1, (0.46 * height) / outline.halfHeight);
  for (const body of component) {
    body.x = (body.x - outline.x) * squeezeX;
    body.y = (body.y - outline.y) * squeezeY;
  }

  const spot = bounds(component);
  // A first piece that leaves much to place starts off centre, so that the rest has room.
  const aimX = placed.length === 0 && component.length < 0.7 * field.bodies.length ? 0.35 : 0.5;
  let best = { x: 0, y: 0, cost: Number.POSITIVE_INFINITY };
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const [column, row] = [(cell % COLUMNS) + 0.5, Math.floor(cell / COLUMNS) + 0.5];
    put(spot, (column / COLUMNS) * width, (row / ROWS) * height, field);
    const offCentre = (spot.x / width - aimX) ** 2 + (spot.y / height - 0.5) ** 2;
    const cost = crowding(component, spot.x, spot.y, placed, field) + 0.4 * offCentre;
    if (cost < best.cost) best = { x: spot.x, y: spot.y, cost };
  }
  for (const body of component) put(body, body.x + best.x, body.y + best.y, field);
}
