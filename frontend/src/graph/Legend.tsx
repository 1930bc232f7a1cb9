import type { Graph } from "../api/types";
import { formatRate } from "../ui/numbers";
import { commit } from "../view/store";
import { SCHEMES, type Scheme, set } from "../view/view";
import { relevanceRange } from "./edges";

const SCHEME_NAMES: Record<Scheme, string> = { ember: "Ember", safe: "Colour-blind safe", ink: "Ink" };

export function Legend({ graph, scheme }: { graph: Graph; scheme: Scheme }) {
  const [low, high] = relevanceRange(graph);
  return (
    <div class="legend" role="group" aria-label="Legend">
      <p title="Time relevance: how much more often the two terms stand together than in the whole story">
        {formatRate(low)} <span class="ramp" /> {formatRate(high)} usual rate
        <select
          aria-label="Colour scheme"
          onChange={(event) => commit(set({ scheme: SCHEMES[event.currentTarget.selectedIndex] }))}
        >
          {SCHEMES.map((option) => (
            <option key={option} value={option} selected={option === scheme}>
              {SCHEME_NAMES[option]}
            </option>
          ))}
        </select>
      </p>
      <p>
        <span class="wedge" /> mentions
        <span class="sample-name">Name</span>
        <span class="sample-word">word</span>
      </p>
    </div>
  );
}
