import { keepOnly } from "../cart/actions";
import { lengthOf } from "../days/days";
import { spanFor } from "../time-slider/windows";
import { commit, story, thread, view } from "../view/store";
import { moveWindow } from "../view/view";

export function NoResults() {
  const { cart, window } = view.value;
  const span = spanFor(window, story.value);
  const everywhere = lengthOf(window) === lengthOf(span);
  const last = thread.value.at(-1);
  if (last === undefined) return <p class="explanation">There are no articles in this window.</p>;
  return (
    <div class="explanation" role="status">
      <p>
        No article in this {everywhere ? "story" : "window"} has{" "}
        {thread.value.length === 1 ? `“${last}”` : "all of these terms"}.
      </p>
      {!everywhere && (
        <button type="button" class="button" onClick={() => commit(moveWindow(span))}>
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
