import { spanFor, widened } from "../time-slider/windows";
import { commit, story, view } from "../view/store";
import { set } from "../view/view";
import type { Comparison } from "./types";
import { nameOf } from "./words";

function why({ a, b, track }: Comparison): string {
  const empty = [a, b].find(({ articles }) => articles === 0);
  if (empty) return `${nameOf(empty)}: no articles here, so there is nothing to compare.`;
  return `Too few articles${track ? ` tie “${track}” to another term` : ""} to tell the two sides apart or alike.`;
}

export function NoComparison({ comparison }: { comparison: Comparison }) {
  const { window, versus } = view.value;
  const span = spanFor(window, story.value);
  const wider = versus ? { window: widened(window, span), versus: widened(versus, span) } : { window: span };
  const isWidest = window.from === span.from && window.to === span.to;
  return (
    <div class={comparison.track ? "explanation beneath" : "explanation"} role="status">
      <p>{why(comparison)}</p>
      {!isWidest && (
        <button type="button" class="button" onClick={() => commit(set(wider))}>
          {versus ? "Widen both periods" : "Take the whole story"}
        </button>
      )}
    </div>
  );
}
