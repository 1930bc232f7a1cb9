import { signal } from "@preact/signals";
import type { GraphNode } from "../api/types";

const SERIF = '"Source Serif 4 Variable", serif';
const SANS = '"Inter Variable", sans-serif';

/** Kinds of term differ in type alone, as on a map. Labels are measured and drawn in these. */
const FACES = {
  person: { style: "660", family: SERIF, scale: 1.1 },
  organisation: { style: "650", family: SANS, scale: 0.98 },
  place: { style: "italic 600", family: SERIF, scale: 1.12 },
  name: { style: "480", family: SERIF, scale: 1.1 },
  word: { style: "430", family: SANS, scale: 1 },
};
const REFERENCE_SIZE = 100;

export type Face = keyof typeof FACES;

export const faceOf = ({ kind }: GraphNode): Face => (kind === "phrase" ? "word" : kind);

export function fontOf(face: Face, size: number): string {
  const { style, family, scale } = FACES[face];
  return `${style} ${(size * scale).toFixed(2)}px ${family}`;
}

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map<string, number>();

/** A text's width at size 1. */
export function widthOf(text: string, face: Face): number {
  const key = `${face} ${text}`;
  if (ruler && !widths.has(key)) {
    ruler.font = fontOf(face, REFERENCE_SIZE);
    widths.set(key, ruler.measureText(text).width / REFERENCE_SIZE);
  }
  return widths.get(key) ?? text.length;
}

/** Zero until the fonts are here. Rises whenever more arrive, as for another alphabet. */
export const fontEdition = signal(0);

function measureAgain() {
  widths.clear();
  fontEdition.value++;
}

void Promise.allSettled(
  (["person", "place", "word"] as const).map((face) => document.fonts.load(fontOf(face, 1))),
)
  .then(() => document.fonts.ready)
  .then(() => {
    measureAgain();
    document.fonts.addEventListener("loadingdone", measureAgain);
  });
