import { collide, type Point, pierces } from "../graph/layout/geometry";
import { placeOf } from "../graph/Node";
import { type Label, type Scene, segmentsOf } from "../graph/scene";
import { spotlighting } from "../graph/spotlight";
import { captioned, substories, toggleSubstory } from "./answers";

const RADIUS = 8;

/** The side of a label on which the number hides least. */
function beside(label: Label, scene: Scene): Point {
  const { x, y, halfWidth, halfHeight } = label;
  const [labels, segments] = [[...scene.labels.values()], segmentsOf(scene)];
  function cost(spot: Point) {
    const box = { ...spot, halfWidth: RADIUS, halfHeight: RADIUS };
    const covered = labels.filter((other) => other !== label && collide(other, box)).length;
    const outside =
      Math.min(spot.x, spot.y, scene.canvas.width - spot.x, scene.canvas.height - spot.y) < RADIUS;
    return segments.filter(({ a, b }) => pierces(a, b, box)).length + 10 * (covered + Number(outside));
  }
  return [
    { x: x - halfWidth - RADIUS, y },
    { x: x + halfWidth + RADIUS, y },
    { x, y: y - halfHeight - RADIUS },
    { x, y: y + halfHeight + RADIUS },
  ].reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/** Each caption's number, at its sub-story's leading term. The keyboard reaches the captions instead. */
export function Numerals({ shown }: { shown: Scene }) {
  if (captioned.stale.value) return null;
  return (
    <g key={shown.graph} class="numerals">
      {substories.value.map((substory, index) => {
        const label = shown.labels.get(substory.terms.find((term) => term !== shown.graph.track) ?? "");
        return (
          label && (
            <g
              key={label.text}
              role="button"
              tabindex={-1}
              aria-label={`Sub-story ${index + 1}`}
              style={placeOf(beside(label, shown))}
              onClick={() => toggleSubstory(substory)}
              {...spotlighting(substory.terms)}
            >
              <circle r={RADIUS} />
              <text y={3.7}>{index + 1}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
