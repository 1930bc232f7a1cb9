import { keyOf } from "./edges";
import { collide } from "./layout/geometry";
import { linesOf } from "./lines";
import { Lettering, placeOf } from "./Node";
import type { Scene } from "./scene";

/** What has just left the graph, fading out. A label whose place is taken goes at once. */
export function Departed({ before, now, onGone }: { before: Scene; now: Scene; onGone(): void }) {
  const present = [...now.labels.values()];
  const labels = [...before.labels.values()].filter(
    (label) => !now.labels.has(label.text) && !present.some((other) => collide(label, other)),
  );
  const staying = new Set(now.graph.edges.map(keyOf));
  return (
    <g class="departed" onAnimationEnd={onGone}>
      {linesOf(before)
        .filter(({ key }) => !staying.has(key))
        .map(({ key, path, width, colour }) => (
          <path key={key} d={path} stroke-width={width} style={{ stroke: colour }} />
        ))}
      {labels.map((label) => (
        <g key={label.text} style={placeOf(label)}>
          <Lettering label={label} />
        </g>
      ))}
    </g>
  );
}
