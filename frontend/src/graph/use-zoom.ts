import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { stopPointing } from "./pointing";

/** A press on a label drags the label, not the canvas. */
function movesCanvas(event: MouseEvent): boolean {
  const onLabel = event.target instanceof Element && event.target.closest(".node");
  return event.type === "wheel" || (!event.button && !onLabel);
}

export function useZoom(svg: RefObject<SVGSVGElement | null>) {
  const transform = useSignal(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.5, 8])
        .clickDistance(4)
        .filter(movesCanvas)
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
          stopPointing();
          transform.value = event.transform;
        }),
    [transform],
  );
  useLayoutEffect(() => {
    if (svg.current) select(svg.current).call(behaviour).on("dblclick.zoom", null);
  }, [svg, behaviour]);

  return {
    transform: transform.value,
    scaleBy: (factor: number) => svg.current && behaviour.scaleBy(select(svg.current), factor),
    reset: () => svg.current && behaviour.transform(select(svg.current), zoomIdentity),
  };
}
