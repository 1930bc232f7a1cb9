import { useLayoutEffect, useRef } from "preact/hooks";
import { formatPeriod } from "../days/format";
import { GraphTable } from "../graph-table/GraphTable";
import { Failed } from "../ui/Failed";
import { Segmented } from "../ui/Segmented";
import { Skip } from "../ui/Skip";
import { useSize } from "../ui/use-size";
import { commit, part } from "../view/store";
import { set } from "../view/view";
import { graphs } from "./answers";
import { Departed } from "./Departed";
import { Drawing } from "./Drawing";
import { EdgeTip } from "./EdgeTip";
import { EmptyGraph } from "./EmptyGraph";
import { moveFocus, receiveFocus } from "./keyboard";
import { stopPointing } from "./pointing";
import { canvasSize, fading, scene, tidy } from "./stage";
import { useZoom } from "./use-zoom";

const ZOOM_STEP = 1.4;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

const [table, chosen] = [part("table"), part("edge")];

function deselect() {
  stopPointing();
  commit(set({ edge: null, substory: null }));
}

function endFade() {
  fading.value = null;
}

export function Canvas() {
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(frame);
  const { transform, scaleBy, reset, reveal } = useZoom(svg);
  const [shown, before] = [scene.value, fading.value];
  useLayoutEffect(() => {
    canvasSize.value = size;
  }, [size]);

  function redraw() {
    reset();
    tidy();
  }

  function press(event: KeyboardEvent) {
    if (!svg.current || event.altKey || event.ctrlKey || event.metaKey) return;
    const factor = ZOOM_KEYS[event.key];
    if (factor) scaleBy(factor);
    if (event.key === "Escape") deselect();
    moveFocus(svg.current, event);
    if (document.activeElement && event.key !== "Tab" && svg.current.contains(document.activeElement))
      reveal(document.activeElement);
  }

  return (
    <div class="stage">
      <div class="canvas-tools">
        {chosen.value && (
          <Skip to="evidence" look="link to-evidence">
            Evidence ↓
          </Skip>
        )}
        {!table.value && (
          <div class="segmented">
            <button type="button" aria-label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)}>
              −
            </button>
            <button type="button" aria-label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)}>
              +
            </button>
            <button type="button" title="Lay the graph out afresh and fit it to the screen" onClick={redraw}>
              Tidy
            </button>
          </div>
        )}
        <Segmented
          label="Show the edges as"
          options={[
            [false, "Graph"],
            [true, "Table"],
          ]}
          chosen={table.value}
          onChoose={(chosen) => commit(set({ table: chosen, sort: null }))}
        />
      </div>
      <div class={table.value ? "canvas tabled" : "canvas"} ref={frame}>
        <svg
          ref={svg}
          role="application"
          tabindex={0}
          aria-describedby="graph-keys"
          aria-label={shown ? `Story graph, ${formatPeriod(shown.graph)}` : "Story graph"}
          data-from={shown?.graph.from}
          data-to={shown?.graph.to}
          onClick={(event) => event.target === svg.current && deselect()}
          onKeyDown={press}
          onFocusIn={(event) => receiveFocus(event.currentTarget, event)}
        >
          <g transform={transform.toString()}>
            {shown && before && <Departed key={before.graph} before={before} now={shown} onGone={endFade} />}
            {shown && <Drawing key={shown.edition} shown={shown} magnification={transform.k} />}
          </g>
        </svg>
        {table.value && shown && shown.graph.edges.length > 0 && <GraphTable graph={shown.graph} />}
        {shown?.graph.edges.length === 0 && <EmptyGraph graph={shown.graph} />}
        <Failed resource={graphs} />
      </div>
      <p id="graph-keys" class="graph-keys">
        <b>Arrows</b> terms · <b>Shift + arrows</b> edges · <b>Enter</b> track or select · <b>M</b> menu
      </p>
      <EdgeTip />
    </div>
  );
}
