import { touches } from "../view/view";
import { scene } from "./stage";
import { type Stop, walk } from "./walk";

let last: Stop = { term: "", edge: null };

function elementOf(canvas: Element, { term, edge }: Stop) {
  const selector = edge
    ? `.edge[data-source="${CSS.escape(edge.source)}"][data-target="${CSS.escape(edge.target)}"]`
    : `.node[data-label="${CSS.escape(term)}"] .term`;
  return canvas.querySelector<SVGElement>(selector);
}

function note(focused: Element) {
  const { label, source, target } = focused.closest<SVGElement>(".node, .edge")?.dataset ?? {};
  if (label) last = { term: label, edge: null };
  if (!source || !target) return;
  const edge = { source, target };
  last = { term: touches(edge, last.term) ? last.term : source, edge };
}

/**
 * The canvas is one tab stop. It passes the focus on to where the keyboard last was, also when a
 * new picture has replaced that element.
 */
export function receiveFocus(canvas: SVGElement, { target, relatedTarget }: FocusEvent): void {
  if (target !== canvas) {
    if (target instanceof Element) note(target);
    return;
  }
  const isLeaving = relatedTarget instanceof Node && canvas.contains(relatedTarget);
  if (isLeaving || !canvas.matches(":focus-visible")) return;
  const first = canvas.querySelector<SVGElement>(".term");
  (elementOf(canvas, last) ?? elementOf(canvas, { ...last, edge: null }) ?? first)?.focus();
}

export function moveFocus(canvas: SVGElement, event: KeyboardEvent): void {
  // The browser then goes on from the canvas, rather than stopping at it.
  if (event.key === "Tab" && event.shiftKey) canvas.focus({ preventScroll: true });
  const next = scene.value && walk(scene.value, last, event);
  if (!next) return;
  event.preventDefault();
  elementOf(canvas, next)?.focus({ preventScroll: true });
}
