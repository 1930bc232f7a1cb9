import { joined } from "../cart/terms";
import type { Change } from "../view/view";

/**
 * The view after an edit. `named` gives a term's new label, or null if the graph no longer has the term.
 * The cart keeps such words, since any words can be searched.
 */
export const relabel =
  (named: (term: string) => string | null): Change =>
  (view) => {
    const [source, target] = view.edge ? [named(view.edge.source), named(view.edge.target)] : [];
    return {
      ...view,
      cart: joined(
        [],
        view.cart.map((term) => named(term) ?? term),
      ),
      edge: source && target && source !== target ? { source, target } : null,
      track: view.track && named(view.track),
      substory: view.substory && named(view.substory),
    };
  };
