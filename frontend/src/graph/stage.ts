import { batch, effect, signal, untracked } from "@preact/signals";
import type { Size } from "../ui/use-size";
import { moving } from "../view/store";
import { graph, graphs } from "./answers";
import { fontEdition } from "./lettering";
import { compose, crossings, type Scene } from "./scene";

/** Between graphs that follow each other faster than this, animation would only hold up the next. */
const HURRY_MS = 250;
/** Pixels that a label which stays may move: less when it has no time to glide. */
const LEASH = { calm: 22, hurried: 8 };
/** A gesture that shows this many graphs is a scan rather than a step. */
const SCAN = 4;

export const canvasSize = signal<Size | null>(null);
export const scene = signal<Scene | null>(null);
/** The scene before this one, for as long as it fades. */
export const fading = signal<Scene | null>(null);
export const hurried = signal(false);

let lastStaged = Number.NEGATIVE_INFINITY;
let stagedInGesture = 0;

effect(() => {
  const [shown, size, last] = [graph.value, canvasSize.value, scene.peek()];
  const ready = fontEdition.value > 0 && shown && size;
  if (moving.peek()) stagedInGesture++;
  const hurry = graphs.stale.peek() || performance.now() - lastStaged < HURRY_MS;
  if (ready && last) lastStaged = performance.now();

  batch(() => {
    hurried.value = hurry;
    scene.value = ready ? compose(shown, size, last, hurry ? LEASH.hurried : LEASH.calm) : null;
    fading.value = hurry || last?.graph === shown ? null : last;
  });
});

const afresh = (last: Scene) => compose(last.graph, last.canvas, last, null);

export function tidy(): void {
  hurried.value = false;
  scene.value = scene.value && afresh(scene.value);
}

// Labels hold their places through a scan while the edges between them change, which can leave a
// knot. When the scan ends in one, and a fresh layout is far clearer, that one is shown.
effect(() => {
  if (moving.value || graphs.stale.value) return;
  const last = stagedInGesture >= SCAN && scene.peek();
  stagedInGesture = 0;
  if (last && crossings(last) > 2 * crossings(afresh(last)) + last.graph.edges.length / 4) untracked(tidy);
});
