import { onActivate } from "../ui/keys";
import { describe } from "./edges";
import type { Emphasis } from "./emphasis";
import type { Line } from "./lines";
import { pointAt, stopPointing } from "./pointing";
import { selectEdge } from "./select";
import { useArrival } from "./use-arrival";

export function Edge({ line, emphasis, isNew }: { line: Line; emphasis: Emphasis; isNew?: boolean }) {
  const { edge, path, width, colour } = line;
  const { source, target } = edge;

  const select = () => selectEdge(edge);
  function focus(element: Element) {
    if (!element.matches(":focus-visible")) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    pointAt(edge, x + width / 2, y + height / 2);
  }

  return (
    <g
      class={`edge ${emphasis} ${useArrival()} ${isNew ? "new" : ""}`}
      role="button"
      tabindex={-1}
      aria-label={`${source} and ${target}: ${describe(edge)}${isNew ? ", new" : ""}`}
      aria-pressed={emphasis === "selected"}
      data-source={source}
      data-target={target}
      onClick={select}
      onKeyDown={onActivate(select)}
      onPointerEnter={(event) => event.buttons === 0 && pointAt(edge, event.clientX, event.clientY)}
      onPointerLeave={stopPointing}
      onFocus={(event) => focus(event.currentTarget)}
      onBlur={stopPointing}
    >
      <path class="reach" d={path} />
      <path
        class={edge.compared?.doubtful ? "stroke doubtful" : "stroke"}
        d={path}
        stroke-width={width}
        style={{ stroke: colour }}
      />
    </g>
  );
}
