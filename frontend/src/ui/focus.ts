const HOLDERS = "svg[tabindex], [role=tabpanel], section, aside, dialog, header.masthead, main";

/** Moves the keyboard to a part of the page, which need not be a control. */
export function focusPart(part: Element | null | undefined, options?: FocusOptions): void {
  if (!(part instanceof HTMLElement || part instanceof SVGElement)) return;
  if (!part.hasAttribute("tabindex")) {
    part.tabIndex = -1;
    part.addEventListener("blur", () => part.removeAttribute("tabindex"), { once: true });
  }
  part.focus(options);
}

/** Many controls go away once they are used. The keyboard then stays in the part of the page that held them. */
export function keepFocus(): void {
  let lineage: Element[] = [];
  const observer = new MutationObserver(() => {
    if (lineage[0]?.isConnected) return;
    observer.disconnect();
    if (document.activeElement !== document.body) return;
    const holder = lineage.find((part) => part.isConnected && part.matches(HOLDERS));
    focusPart(holder ?? document.querySelector("main"), { preventScroll: true });
  });
  // Only a control that the keyboard is on is watched, and never a slider, so a drag costs nothing.
  addEventListener("pointerdown", () => observer.disconnect(), true);
  addEventListener("focusin", (event) => {
    observer.disconnect();
    lineage = event.composedPath().filter((part) => part instanceof Element);
    if (lineage[0]?.matches(":focus-visible:not([role=slider], [type=range])"))
      observer.observe(document.body, { childList: true, subtree: true });
  });
}
