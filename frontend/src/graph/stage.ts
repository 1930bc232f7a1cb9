import { batch, effect, signal } from "@preact/signals";
import type { Graph } from "../api/types";
import { playing } from "../playback/player";
import type { Size } from "../ui/use-size";
import { moving } from "../view/store";
import { graph, graphs } from "./answers";
import { newSince } from "./edges";
import "./foresight";
import { unknotted } from "./knots";
import { fontEdition } from "./lettering";
import { compose, type Scene } from "./scene";

/** Between graphs that follow each other faster than this, animation would only hold up the next. */
const HURRY_MS = 250;
/** Pixels that a label which stays may move: less when it has no time to glide. */
const LEASH = { calm: 22, hurried: 8 };

export const canvasSize = signal<Size | null>(null);
export const scene = signal<Scene | null>(null);
/** The scene before this one, for as long as it fades. */
export const fading = signal<Scene | null>(null);
export const hurried = signal(false);
/** The edges that the last step brought. A drag or a leap marks none. */
export const newEdges = signal<Set<string> | null>(null);

let lastStaged = Number.NEGATIVE_INFINITY;
let lastUnknotted: Graph | null = null;

effect(() => {
  const [shown, size, last] = [graph.value, canvasSize.value, scene.peek()];
  const ready = fontEdition.value > 0 && shown && size;
  const dragged = moving.peek() && !playing.peek();
  const hurry = dragged || graphs.stale.peek() || performance.now() - lastStaged < HURRY_MS;
  if (ready && last) lastStaged = performance.now();

  batch(() => {
    hurried.value = hurry;
    scene.value = ready ? compose(shown, size, last, hurry ? LEASH.hurried : LEASH.calm) : null;
    const next = scene.peek();
    if (last?.graph !== shown) {
      newEdges.value = last && next?.developed && !dragged ? newSince(last.graph, next.graph) : null;
    }
    fading.value = hurry || last?.graph === shown ? null : last;
  });
});

export function tidy(): void {
  hurried.value = false;
  const last = scene.value;
  scene.value = last && compose(last.graph, last.canvas, last, null);
}

// Labels hold their places while the edges between them change, which leaves knots. Undoing those
// takes time, so it waits until the window rests.
effect(() => {
  if ((moving.value && !playing.value) || graphs.stale.value) return;
  const shown = scene.value;
  if (!shown?.developed || shown.graph !== graph.value || shown.graph === lastUnknotted) return;
  lastUnknotted = shown.graph;
  hurried.value = false;
  scene.value = unknotted(shown);
});
