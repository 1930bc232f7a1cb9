import { batch, effect, signal } from "@preact/signals";
import type { Size } from "../ui/use-size";
import { graph } from "./answers";
import { fontEdition } from "./lettering";
import { compose, type Scene } from "./scene";

export const canvasSize = signal<Size | null>(null);
export const scene = signal<Scene | null>(null);
/** The scene before this one, for as long as it fades. */
export const fading = signal<Scene | null>(null);

function restage(fresh: boolean): void {
  const [shown, size, last] = [graph.value, canvasSize.value, scene.peek()];
  const ready = fontEdition.value > 0 && shown && size;
  batch(() => {
    scene.value = ready ? compose(shown, size, last, fresh) : null;
    fading.value = last?.graph === shown ? null : last;
  });
}

export const tidy = () => restage(true);

effect(() => restage(false));
