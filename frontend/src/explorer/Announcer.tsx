import { useSignal, useSignalEffect } from "@preact/signals";
import { titleOf } from "../compare/words";
import { formatPeriod } from "../days/format";
import { graph, graphs } from "../graph/answers";
import { playing } from "../playback/player";
import { results } from "../results/answers";
import { plural } from "../ui/numbers";
import { moving, view } from "../view/store";

/** Steps that follow each other faster than this are announced as one. */
const REST_MS = 500;

/** Null while the view is still changing. */
function summary(): string | null {
  if (moving.value || playing.value || graphs.stale.value || results.stale.value || !graph.value) return null;
  const { comparison, edges, track } = graph.value;
  const [{ cart }, found] = [view.value, results.data.value];
  const subject = comparison ? titleOf(comparison) : formatPeriod(graph.value);
  return [
    `${subject}: ${plural(edges.length, "edge")}`,
    track && `Tracking ${track}`,
    cart.length > 0 && `In the cart: ${cart.join(", ")}`,
    found && `${plural(found.total, "article")} found`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** Tells a screen reader what the page shows, once it has come to rest. */
export function Announcer() {
  const said = useSignal("");
  useSignalEffect(() => {
    const text = summary();
    if (text === null) return;
    const timer = setTimeout(() => (said.value = text), REST_MS);
    return () => clearTimeout(timer);
  });
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      {said}
    </p>
  );
}
