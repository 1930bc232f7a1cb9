import { useState } from "preact/hooks";
import { chosenSubstory } from "../substories/answers";
import { Numerals } from "../substories/Numerals";
import { track } from "../tracking/answers";
import { drag } from "../ui/drag";
import { part } from "../view/store";
import { Edge } from "./Edge";
import { emphasise } from "./emphasis";
import { linesOf } from "./lines";
import { Node } from "./Node";
import { type Label, moveLabel, type Scene } from "./scene";
import { spotlight } from "./spotlight";
import { hurried, newEdges, scene } from "./stage";
import { useOpening } from "./use-arrival";

const chosen = part("edge");
const cart = part("cart");
const side = part("side");

export function Drawing({ shown, magnification }: { shown: Scene; magnification: number }) {
  const [held, setHeld] = useState(false);
  const own = [...cart.value, shown.graph.track ?? ""];
  const lit = spotlight.value ?? chosenSubstory.value?.terms ?? null;
  const emphasis = emphasise(
    shown.graph.edges,
    chosen.value,
    own,
    lit,
    shown.graph.comparison ? side.value : null,
  );

  function press({ text, x, y }: Label, event: PointerEvent) {
    drag(event, {
      move(dx, dy) {
        setHeld(true);
        // Playback or an import may have brought another graph since the press.
        const base = scene.value?.graph === shown.graph ? shown : scene.value;
        scene.value = base && moveLabel(base, text, { x: x + dx / magnification, y: y + dy / magnification });
      },
      end(dragged) {
        setHeld(false);
        if (!dragged) track(text);
      },
    });
  }

  return (
    <g class={`drawing ${useOpening()} ${held || hurried.value ? "" : "gliding"}`}>
      <g>
        {linesOf(shown).map((line) => (
          <Edge
            key={line.key}
            line={line}
            emphasis={emphasis.edge(line.edge)}
            isNew={newEdges.value?.has(line.key)}
          />
        ))}
      </g>
      <Numerals shown={shown} />
      <g>
        {[...shown.labels.values()].map((label) => (
          <Node key={label.text} label={label} emphasis={emphasis.node(label.text)} onPress={press} />
        ))}
      </g>
    </g>
  );
}
