import { useLayoutEffect, useRef } from "preact/hooks";
import { formatPeriod } from "../days/format";
import { Failed } from "../ui/Failed";
import { useSize } from "../ui/use-size";
import { commit } from "../view/store";
import { set } from "../view/view";
import { graphs } from "./answers";
import { Departed } from "./Departed";
import { Drawing } from "./Drawing";
import { EdgeTip } from "./EdgeTip";
import { EmptyGraph } from "./EmptyGraph";
import { stopPointing } from "./pointing";
import { canvasSize, fading, scene, tidy } from "./stage";
import { useZoom } from "./use-zoom";

const ZOOM_STEP = 1.4;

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
  const { transform, scaleBy, reset } = useZoom(svg);
  const [shown, before] = [scene.value, fading.value];
  useLayoutEffect(() => {
    canvasSize.value = size;
  }, [size]);

  function redraw() {
    reset();
    tidy();
  }

  return (
    <div class="stage">
      <div class="canvas" ref={frame}>
        <svg
          ref={svg}
          role="group"
          aria-label={shown ? `Story graph, ${formatPeriod(shown.graph)}` : "Story graph"}
          data-from={shown?.graph.from}
          data-to={shown?.graph.to}
          onClick={(event) => event.target === svg.current && deselect()}
          onKeyDown={(event) => event.key === "Escape" && deselect()}
        >
          <g transform={transform.toString()}>
            {shown && before && <Departed key={before.graph} before={before} now={shown} onGone={endFade} />}
            {shown && <Drawing key={shown.edition} shown={shown} magnification={transform.k} />}
          </g>
        </svg>
        {shown?.graph.edges.length === 0 && <EmptyGraph graph={shown.graph} />}
        <Failed resource={graphs} />
      </div>
      <div class="canvas-tools segmented">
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
      <EdgeTip />
    </div>
  );
}
