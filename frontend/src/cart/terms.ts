import { CART_SIZE, type Change, touches } from "../view/view";

/** The cart with these terms in it too. Spellings that differ only in case are one term. */
export function joined(cart: readonly string[], terms: readonly string[]): string[] {
  const all = [...cart, ...terms].map((term) => term.trim()).filter(Boolean);
  const folded = all.map((term) => term.toLowerCase());
  return all.filter((term, index) => folded.indexOf(term.toLowerCase()) === index);
}

export const fits = (cart: readonly string[], terms: readonly string[]) =>
  joined(cart, terms).length <= CART_SIZE;

/** Adds all of the terms, or none if they do not fit. */
export const addTerms =
  (terms: readonly string[]): Change =>
  (view) =>
    fits(view.cart, terms) ? { ...view, cart: joined(view.cart, terms), page: 1 } : view;

export const keepTerms =
  (terms: readonly string[]): Change =>
  (view) => {
    const { edge } = view;
    const edgeStays = edge && terms.filter((term) => touches(edge, term)).length === 2;
    return { ...view, cart: terms, edge: edgeStays ? edge : null, page: 1 };
  };
