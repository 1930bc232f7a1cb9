import { signal } from "@preact/signals";
import type { Pair } from "../view/view";

/** The edge under the pointer or the keyboard's focus, and where in the browser's window it is. */
export const pointed = signal<(Pair & { x: number; y: number }) | null>(null);

export function pointAt({ source, target }: Pair, x: number, y: number): void {
  pointed.value = { source, target, x, y };
}

export function stopPointing(): void {
  pointed.value = null;
}
