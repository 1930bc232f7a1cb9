import { ComparisonControls } from "../compare/ComparisonControls";
import { ComparisonHead } from "../compare/ComparisonHead";
import { comparing } from "../compare/sides";
import { playing } from "../playback/player";
import { part } from "../view/store";
import { graph, graphs } from "./answers";
import { Canvas } from "./Canvas";
import { GraphHead } from "./GraphHead";
import { Legend } from "./Legend";
import { Thresholds } from "./Thresholds";

const scheme = part("scheme");

export function GraphPanel() {
  const shown = graph.value;
  return (
    <section
      id="graph"
      class={playing.value ? "graph playing" : "graph"}
      aria-label="Story graph"
      aria-busy={graphs.stale}
      data-scheme={scheme.value}
    >
      <header class="graph-head">
        {shown &&
          (shown.comparison ? (
            <ComparisonHead graph={shown} comparison={shown.comparison} />
          ) : (
            <GraphHead graph={shown} />
          ))}
      </header>
      <Canvas />
      {comparing.value ? (
        <ComparisonControls />
      ) : (
        <footer class="graph-controls">
          {shown && <Thresholds graph={shown} />}
          {shown && <Legend graph={shown} scheme={scheme.value} />}
        </footer>
      )}
    </section>
  );
}
