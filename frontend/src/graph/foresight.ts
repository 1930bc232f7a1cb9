import { effect } from "@preact/signals";
import { comparing } from "../compare/sides";
import { addDays, dayNumber } from "../days/days";
import { address } from "../view/answers";
import { moving, part } from "../view/store";
import { graphQuery, graphs } from "./answers";

/** Leaves the processors to the graph that has just come, until it is painted. */
const PAINTING_MS = 35;

const window = part("window");
let before = window.peek();

// A window that has moved by one day is likely to move by another, so that graph is asked for ahead.
effect(() => {
  if (graphs.stale.value) return;
  const now = window.value;
  const [start, end] = [
    dayNumber(now.from) - dayNumber(before.from),
    dayNumber(now.to) - dayNumber(before.to),
  ];
  before = now;
  const next = { from: addDays(now.from, start), to: addDays(now.to, end) };
  const creeps = Math.max(Math.abs(start), Math.abs(end)) === 1 && next.from <= next.to;
  if (!creeps || !moving.peek() || comparing.peek()) return;
  const timer = setTimeout(
    () => graphs.foresee(address("/graph", { ...graphQuery(), ...next })),
    PAINTING_MS,
  );
  return () => clearTimeout(timer);
});
