import { signal } from "@preact/signals";

type Opener = HTMLElement | SVGElement;

/** The term whose menu is open, and the element that the menu hangs from. */
export const menu = signal<{ term: string; opener: Opener } | null>(null);

export function openMenu(term: string, opener: Opener): void {
  menu.value = { term, opener };
}

export function closeMenu(): void {
  const opener = menu.value?.opener;
  menu.value = null;
  opener?.focus({ preventScroll: true });
}
