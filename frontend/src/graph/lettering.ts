import { signal } from "@preact/signals";
import type { GraphNode } from "../api/types";

/** Names are set in bold serif and words in plain sans. Labels are measured and drawn in these. */
const FACES = {
  name: { weight: 650, family: '"Source Serif 4 Variable", serif', scale: 1.1 },
  word: { weight: 430, family: '"Inter Variable", sans-serif', scale: 1 },
};
const REFERENCE_SIZE = 100;

export type Face = keyof typeof FACES;

export const faceOf = ({ kind }: GraphNode): Face => (kind === "word" || kind === "phrase" ? "word" : "name");

export function fontOf(face: Face, size: number): string {
  const { weight, family, scale } = FACES[face];
  return `${weight} ${(size * scale).toFixed(2)}px ${family}`;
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

void Promise.allSettled([fontOf("name", 1), fontOf("word", 1)].map((font) => document.fonts.load(font)))
  .then(() => document.fonts.ready)
  .then(() => {
    measureAgain();
    document.fonts.addEventListener("loadingdone", measureAgain);
  });
