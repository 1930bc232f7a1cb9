import type { Graph } from "../api/types";
import { KIND_NAMES } from "../terms/kinds";
import { formatRate } from "../ui/numbers";
import { commit } from "../view/store";
import { SCHEMES, type Scheme, set } from "../view/view";
import { rateRange } from "./edges";
import { fontOf } from "./lettering";

const SCHEME_NAMES: Record<Scheme, string> = { ember: "Ember", safe: "Colour-blind safe", ink: "Ink" };

export function Legend({ graph, scheme }: { graph: Graph; scheme: Scheme }) {
  const [lowest, highest] = rateRange(graph);
  return (
    <div class="legend" role="group" aria-label="Legend">
      <p title="Time relevance: how much more often the two terms stand together than in the whole story or scope. A high rate that rests on few mentions is drawn paler.">
        <span class="wedge" /> mentions · {formatRate(lowest)} <span class="ramp" /> {formatRate(highest)}{" "}
        usual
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
        {(["person", "organisation", "place", "word"] as const).map((face) => (
          <span key={face} class={`specimen ${face}`} style={{ font: fontOf(face, 11.5) }}>
            {KIND_NAMES[face]}
          </span>
        ))}
      </p>
    </div>
  );
}
