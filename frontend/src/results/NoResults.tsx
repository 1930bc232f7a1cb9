import { keepOnly } from "../cart/actions";
import { thread, view } from "../view/store";
import { everywhere, widen } from "./widen";

export function NoResults() {
  const { cart } = view.value;
  const last = thread.value.at(-1);
  if (last === undefined) return <p class="explanation">There are no articles in this window.</p>;
  return (
    <div class="explanation" role="status">
      <p>
        No article in this {everywhere.value ? "story" : "window"} has{" "}
        {thread.value.length === 1 ? `“${last}”` : "all of these terms"}.
      </p>
      {!everywhere.value && (
        <button type="button" class="button" onClick={widen}>
          Search the whole story
        </button>
      )}
      {cart.length > 0 && (
        <button type="button" class="button" onClick={() => keepOnly(cart.slice(0, -1))}>
          Drop “{last}”
        </button>
      )}
    </div>
  );
}
