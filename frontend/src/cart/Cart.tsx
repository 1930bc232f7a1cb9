import { Chip } from "../ui/Chip";
import { part } from "../view/store";
import { CART_SIZE } from "../view/view";
import { keepOnly, refused } from "./actions";
import { fits } from "./terms";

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
  if (cart.length === 0) return null;
  return (
    <section class="cart" aria-label="Cart">
      <header class="panel-head">
        <h2>Cart</h2>
        <span class="quiet">
          {cart.length} of {CART_SIZE} terms
        </span>
        <button type="button" class="link" onClick={() => keepOnly([])}>
          Clear
        </button>
      </header>
      <div class="chips">
        {cart.map((term) => (
          <Chip
            key={term}
            text={term}
            action={`Remove ${term}`}
            onRemove={() => keepOnly(cart.filter((other) => other !== term))}
          />
        ))}
      </div>
      {refused.value && !fits(cart, refused.value) && <Refusal terms={refused.value} />}
    </section>
  );
}
