import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { stopPointing } from "./pointing";

/** A press on a label drags the label, not the canvas, and a single finger scrolls the page. */
function movesCanvas(event: MouseEvent | TouchEvent): boolean {
  if ("touches" in event) return event.touches.length > 1;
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

  /** Brings an element into the middle if a zoom has left it outside. */
  function reveal(element: Element) {
    if (!svg.current) return;
    const [frame, box] = [svg.current.getBoundingClientRect(), element.getBoundingClientRect()];
    const dx = frame.x + frame.width / 2 - (box.x + box.width / 2);
    const dy = frame.y + frame.height / 2 - (box.y + box.height / 2);
    if (Math.abs(dx) < frame.width / 2 && Math.abs(dy) < frame.height / 2) return;
    behaviour.translateBy(select(svg.current), dx / transform.value.k, dy / transform.value.k);
  }

  return {
    reveal,
    transform: transform.value,
    scaleBy: (factor: number) => svg.current && behaviour.scaleBy(select(svg.current), factor),
    reset: () => svg.current && behaviour.transform(select(svg.current), zoomIdentity),
  };
}
