import { type Body, distance, type Field, lead, reach, STRETCH } from "./body";
import { collide, cross, GOLDEN_ANGLE, gapX, gapY, norm, type Point, pierces, shareInside } from "./geometry";

/** What each flaw costs, where an edge one unit too long costs 1. */
const CROSSING = 1.6;
const PIERCED_LABEL = 3;
const STUB = 6;
const CLOSE_KIN = 1;
const CLOSE_STRANGER = 2.5;
/** A label that stays moves only for a gain above this. */
const INERTIA = 1;

const TRIES = 10;

/** How badly a body's place reads. Gives up as soon as it is past `enough`. */
function flaws(body: Body, { bodies, links, unit }: Field, enough: number): number {
  const room = 0.55 * unit;
  let cost = 0;
  for (const other of body.neighbours) {
    const visible =
      norm(other.x - body.x, other.y - body.y) * (1 - shareInside(body, other) - shareInside(other, body));
    cost += (distance(body, other) / unit - reach(body, other)) ** 2 + STUB * Math.max(0, 1 - visible / room);
  }
  if (cost >= enough) return cost;
  for (const other of bodies) {
    if (other === body || gapY(body, other) > room) continue;
    if (collide(body, other)) return Number.POSITIVE_INFINITY;
    const gap = norm(Math.max(0, gapX(body, other)), Math.max(0, gapY(body, other)));
    const weight = other.group === body.group ? CLOSE_KIN : CLOSE_STRANGER;
    if (gap < room) cost += weight * (1 - gap / room) ** 2;
  }
  for (const { a, b } of links) if (a !== body && b !== body && pierces(a, b, body)) cost += PIERCED_LABEL;
  for (const end of body.neighbours) {
    if (cost >= enough) break;
    for (const { a, b } of links) if (cross(body, end, a, b)) cost += CROSSING;
    for (const other of bodies) {
      if (other !== body && other !== end && pierces(body, end, other)) cost += PIERCED_LABEL;
    }
  }
  return cost;
}

/** Tries a body at places around its own and its neighbours', and leaves it at the best. */
function improve(body: Body, field: Field, round: number): void {
  let least = flaws(body, field, Number.POSITIVE_INFINITY) - (body.home ? INERTIA : 0);
  if (least <= 0) return;
  const start = { x: body.x, y: body.y };
  let best = start;
  let angle = round;
  function attempt(centre: Point, radius: number) {
    angle += GOLDEN_ANGLE;
    lead(body, centre.x + radius * STRETCH * Math.cos(angle), centre.y + radius * Math.sin(angle), field);
    const cost = flaws(body, field, least);
    if (cost >= least) return;
    least = cost;
    best = { x: body.x, y: body.y };
  }

  for (let index = 1; index <= TRIES; index++) {
    attempt(body.home ?? start, ((body.home ? field.leash : 0.7 * field.unit) * index) / TRIES);
  }
  for (let index = 0; !body.home && index < TRIES; index++) {
    const neighbour = body.neighbours[index % body.neighbours.length];
    if (neighbour) attempt(neighbour, field.unit * reach(body, neighbour) * (0.85 + 0.25 * (index % 3)));
  }
  Object.assign(body, best);
}

/** Removes crossings, stubs and lines through labels by local search. It never makes an overlap. */
export function untangle(bodies: Body[], field: Field, rounds: number): void {
  for (let round = 0; round < rounds; round++) for (const body of bodies) improve(body, field, round);
}
