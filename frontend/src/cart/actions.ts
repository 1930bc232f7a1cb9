import { signal } from "@preact/signals";
import { commit, view } from "../view/store";
import type { Pair } from "../view/view";
import { addTerms, fits, keepTerms } from "./terms";

/** The terms that the full cart last turned away. */
export const refused = signal<readonly string[] | null>(null);

/** Puts terms in the cart, and selects the edge that they came from, if any. */
export function collect(terms: readonly string[], edge?: Pair): void {
  refused.value = fits(view.value.cart, terms) ? null : terms;
  commit((current) =>
    addTerms(terms)({
      ...current,
      edge: edge ?? current.edge,
      substory: null,
      tab: current.tab === "mentions" ? current.tab : null,
      reading: null,
    }),
  );
}

export function keepOnly(terms: readonly string[]): void {
  refused.value = null;
  commit(keepTerms(terms));
}
