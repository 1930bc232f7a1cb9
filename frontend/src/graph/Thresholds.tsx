import type { Graph } from "../api/types";
import { formatCount, formatRate, plural } from "../ui/numbers";
import { commit, part, preview } from "../view/store";
import { set } from "../view/view";

const chosen = { theta1: part("theta1"), theta2: part("theta2") };

/** Round values from 1 to a ceiling, finest at the low end, where a step matters most. */
function stopsUpTo(ceiling: number, finest: number, current: number): number[] {
  const stops = new Set([current]);
  for (let value = 1; value <= ceiling; ) {
    stops.add(value);
    const decade = 10 ** Math.floor(Math.log10(value));
    const step = decade * (value < 2 * decade ? 0.1 : value < 5 * decade ? 0.2 : 0.5);
    value = Number((value + Math.max(finest, step)).toFixed(1));
  }
  return [...stops].sort((a, b) => a - b);
}

interface Props {
  name: keyof typeof chosen;
  symbol: string;
  inForce: number;
  ceiling: number;
  finest: number;
  words(value: number): string;
  ceilingText: string;
}

function Threshold({ name, symbol, inForce, ceiling, finest, words, ceilingText }: Props) {
  const own = chosen[name].value;
  const value = own ?? inForce;
  const stops = stopsUpTo(ceiling, finest, value);
  return (
    <div class="threshold">
      <label for={name}>
        {words(value)} <span class="quiet">({symbol})</span>
      </label>
      <input
        id={name}
        type="range"
        max={stops.length - 1}
        value={stops.indexOf(value)}
        aria-valuetext={words(value)}
        onInput={(event) => preview(set({ [name]: stops[event.currentTarget.valueAsNumber] }))}
        onChange={() => commit()}
        onPointerUp={() => commit()}
      />
      <span class="quiet" title="The highest that this window allows">
        max {ceilingText}
      </span>
      <button
        type="button"
        class="toggle"
        aria-label={`Auto ${symbol}`}
        aria-pressed={own === null}
        title="Let the threshold suit each window"
        onClick={() =>
          commit(set({ [name]: own === null ? Math.min(inForce, Math.max(1, Math.floor(ceiling))) : null }))
        }
      >
        auto
      </button>
    </div>
  );
}

export function Thresholds({ graph }: { graph: Graph }) {
  const { ceiling } = graph;
  return (
    <>
      <Threshold
        name="theta1"
        symbol="θ1"
        inForce={graph.theta1}
        ceiling={graph.highest_count}
        finest={1}
        words={(count) => `At least ${plural(count, "mention")} together`}
        ceilingText={formatCount(graph.highest_count)}
      />
      <Threshold
        name="theta2"
        symbol="θ2"
        inForce={graph.theta2}
        ceiling={ceiling}
        finest={0.1}
        words={(rate) => (rate === 0 ? "Any rate" : `At least ${formatRate(rate)} its usual rate`)}
        ceilingText={formatRate(ceiling)}
      />
    </>
  );
}
