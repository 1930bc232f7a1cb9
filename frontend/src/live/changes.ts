import { signal } from "@preact/signals";

/** Counts the changes to the library that this page knows of. */
export const changes = signal(0);

export function changed(): void {
  changes.value++;
}

/** The fragment is never sent; it makes each change ask again. */
export const afterChanges = (url: string) => `${url}#${changes.value}`;
