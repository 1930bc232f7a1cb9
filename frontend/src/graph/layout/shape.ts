import { type Body, distance, pathsFrom, STRETCH } from "./body";
import { GOLDEN_ANGLE } from "./geometry";

const ROUNDS = 16;
const LAST_STEP = 0.1;
const GENTLE_STEP = 0.6;

interface Spring {
  a: Body;
  b: Body;
  length: number;
}

/** The same disorder on every run (Park and Miller's generator), as the method needs some. */
function shuffled(springs: Spring[]): Spring[] {
  const result: Spring[] = [];
  let seed = 1;
  for (const [index, spring] of springs.entries()) {
    seed = (seed * 48271) % 2147483647;
    const slot = seed % (index + 1);
    result.push(result[slot] ?? spring);
    result[slot] = spring;
  }
  return result;
}

function springsOf(component: Body[]): Spring[] {
  const done = new Set<Body>();
  const springs: Spring[] = [];
  for (const a of component.filter((body) => !body.home)) {
    done.add(a);
    for (const [b, length] of pathsFrom(a)) if (!done.has(b)) springs.push({ a, b, length });
  }
  // Among labels that hold still, far ones only mislead: their places reflect an older graph.
  return shuffled(springs.filter(({ b, length }) => !b.home || length <= 2.5));
}

/** Lowers stress pair by pair, as in Zheng, Pawar and Goodman, "Graph Drawing by Stochastic Gradient Descent". */
function settle(springs: Spring[], unit: number, firstStep: number): void {
  for (let round = 0; round < ROUNDS; round++) {
    const step = firstStep * (LAST_STEP / firstStep) ** (round / (ROUNDS - 1));
    for (const { a, b, length } of springs) {
      const apart = distance(a, b) || 1;
      const pull = (Math.min(1, step / (length * length)) * (apart - length * unit)) / apart / 2;
      const dx = (b.x - a.x) * pull;
      const dy = (b.y - a.y) * pull;
      a.x += dx;
      a.y += dy;
      if (b.home) continue;
      b.x -= dx;
      b.y -= dy;
    }
  }
}

/** Gives a component's newcomers places whose distances match those in the graph. */
export function shape(component: Body[], unit: number): void {
  const anchor = component.find((body) => body.home) ?? { x: 0, y: 0 };
  for (const [index, body] of component.filter(({ home }) => !home).entries()) {
    body.x = anchor.x + unit * Math.cos((index + 1) * GOLDEN_ANGLE);
    body.y = anchor.y + unit * Math.sin((index + 1) * GOLDEN_ANGLE);
  }
  const springs = springsOf(component);
  settle(springs, unit, springs.reduce((most, { length }) => Math.max(most, length), 1) ** 2);
}

/** Like `shape`, but from where the bodies stand and in small steps, so that the picture keeps its plan. */
export const reshape = (component: Body[], unit: number) => settle(springsOf(component), unit, GENTLE_STEP);

/** Turns a component about the origin so that its long axis lies at an angle to the horizontal. */
export function turn(component: Body[], angle: number): void {
  const mean = (of: (body: Body) => number) =>
    component.reduce((sum, body) => sum + of(body), 0) / component.length;
  const [midX, midY] = [mean((body) => body.x), mean((body) => body.y)];
  const across = (body: Body) => (body.x - midX) / STRETCH;
  const down = (body: Body) => body.y - midY;
  const axis = Math.atan2(
    2 * mean((body) => across(body) * down(body)),
    mean((body) => across(body) ** 2 - down(body) ** 2),
  );
  const [cos, sin] = [Math.cos(angle - axis / 2), Math.sin(angle - axis / 2)];
  for (const body of component) {
    const [x, y] = [across(body), down(body)];
    body.x = (x * cos - y * sin) * STRETCH;
    body.y = x * sin + y * cos;
  }
}
