import { type Body, distance, type Field, lead, put, reach } from "./body";
import { bounds, collide, norm } from "./geometry";

const ROUNDS = 18;
/** In units: how far labels of one sub-story, and of two, like to keep from each other. */
const KIN_ROOM = 1.15;
const STRANGER_ROOM = 1.7;
const MOST_ENLARGEMENT = 1.3;

/** Sends labels that ran into each other back home, as parting them could throw one far. */
function recallColliding(bodies: Body[]): void {
  const stayers = bodies.filter((body) => body.home);
  const strays = stayers.filter(
    (body) =>
      (body.x !== body.home?.x || body.y !== body.home.y) &&
      stayers.some((other) => other !== body && collide(body, other)),
  );
  for (const body of strays) Object.assign(body, { x: body.home?.x, y: body.home?.y });
  if (strays.length > 0) recallColliding(stayers);
}

/** Lets labels flow from crowded places into empty ones, held together by their edges. */
export function spread(field: Field): void {
  const { bodies, unit } = field;
  for (let round = 0; round < ROUNDS; round++) {
    for (const body of bodies) {
      let dx = 0;
      let dy = 0;
      for (const other of bodies) {
        const room = unit * (other.group === body.group ? KIN_ROOM : STRANGER_ROOM);
        if (Math.abs(other.y - body.y) > room) continue;
        const apart = distance(body, other);
        if (apart === 0 || apart > room) continue;
        const push = (0.22 * (room - apart)) / apart;
        dx += (body.x - other.x) * push;
        dy += (body.y - other.y) * push;
      }
      for (const other of body.neighbours) {
        const pull =
          (0.3 * (1 - (unit * reach(body, other)) / (distance(body, other) || unit))) /
          Math.sqrt(body.neighbours.length);
        dx += (other.x - body.x) * pull;
        dy += (other.y - body.y) * pull;
      }
      lead(body, body.x + dx, body.y + dy, field);
    }
  }
  // Only a label that strains at its leash has reason enough to move.
  for (const body of bodies) {
    const { home } = body;
    if (home && norm(body.x - home.x, body.y - home.y) < 0.9 * field.leash) put(body, home.x, home.y, field);
  }
  recallColliding(bodies);
}

/** Centres a new picture and enlarges it towards the canvas's borders. */
export function fill(field: Field): void {
  const { bodies, width, height } = field;
  const outline = bounds(bodies);
  const scaleX = Math.min(MOST_ENLARGEMENT, (0.47 * width) / outline.halfWidth);
  const scaleY = Math.min(MOST_ENLARGEMENT, (0.47 * height) / outline.halfHeight);
  for (const body of bodies) {
    put(body, width / 2 + (body.x - outline.x) * scaleX, height / 2 + (body.y - outline.y) * scaleY, field);
  }
}
