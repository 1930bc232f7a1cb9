import { sentenceFor } from "../compare/answers";
import { comparing } from "../compare/sides";
import { citation } from "../reader/citation";
import { Highlighted } from "../reader/Highlighted";
import { Origin } from "../reader/Origin";
import { samePair } from "../view/view";
import { graph } from "./answers";
import { describe } from "./edges";
import { followEvidence } from "./evidence";
import { pointed } from "./pointing";

/** A pointer that only passes over an edge asks for nothing. */
const LINGER_MS = 50;
const OFFSET = 14;

const { statement } = followEvidence(
  () => (comparing.value ? null : pointed.value),
  () => LINGER_MS,
);

export function EdgeTip() {
  const at = pointed.value;
  const edge = graph.value?.edges.find((candidate) => samePair(candidate, at));
  if (!at || !edge) return null;
  const best = edge.compared ? sentenceFor(edge) : statement.value;
  const place = {
    ...(at.x < innerWidth / 2
      ? { left: `${at.x + OFFSET}px` }
      : { right: `${innerWidth - at.x + OFFSET}px` }),
    ...(at.y < innerHeight / 2
      ? { top: `${at.y + OFFSET}px` }
      : { bottom: `${innerHeight - at.y + OFFSET}px` }),
  };
  return (
    <div class="edge-tip" role="tooltip" style={place}>
      <h3>
        {edge.source} — {edge.target}
      </h3>
      <p class="quiet">{describe(edge)}</p>
      {best && (
        <p>
          <span class="prose">
            <Highlighted sentence={best} />
          </span>
          <span class="citation">{citation(best)}</span>
          <Origin of={best} />
        </p>
      )}
    </div>
  );
}
