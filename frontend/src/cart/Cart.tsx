import { part } from "../view/store";
import { CART_SIZE } from "../view/view";
import { keepOnly, refused } from "./actions";

function Refusal({ terms }: { terms: readonly string[] }) {
  const named = terms.map((term) => `“${term}”`).join(" and ");
  return (
    <p class="notice" role="alert">
      The cart holds {CART_SIZE} terms at most, so there is no room for {named}. Remove a term, or{" "}
      <button type="button" class="link" onClick={() => keepOnly(terms)}>
        start a new cart
      </button>
      .
    </p>
  );
}

const terms = part("cart");

export function Cart() {
  const cart = terms.value;
  return (
    <section class="cart" aria-label="Cart">
      <header class="panel-head">
        <h2>Cart</h2>
        {cart.length > 0 && (
          <>
            <span class="quiet">
              {cart.length} of {CART_SIZE} terms
            </span>
            <button type="button" class="link" onClick={() => keepOnly([])}>
              Clear
            </button>
          </>
        )}
      </header>
      {cart.length === 0 && <p class="quiet">Click a line in the graph to read the articles behind it.</p>}
      <ul class="chips">
        {cart.map((term) => (
          <li key={term} class="chip">
            <span>{term}</span>
            <button
              type="button"
              aria-label={`Remove ${term}`}
              onClick={() => keepOnly(cart.filter((other) => other !== term))}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      {refused.value && <Refusal terms={refused.value} />}
    </section>
  );
}
