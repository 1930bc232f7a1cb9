import { computed, signal } from "@preact/signals";
import { follow } from "../api/resource";
import type { Graph, Period, Quote, Substory } from "../api/types";
import { comparing } from "../compare/sides";
import { graphQuery } from "../graph/answers";
import { playing } from "../playback/player";
import { address, untilRest } from "../view/answers";
import { commit, part, tab } from "../view/store";
import { set } from "../view/view";

const MOST_CAPTIONS = 5;

export interface Captioned extends Substory {
  caption: Quote;
}

export const captionsAddress = (window?: Period) =>
  tab.value === "substories" && !comparing.value
    ? address("/graph", { ...graphQuery(), ...window, captions: "true" })
    : null;

export const captioned = follow<{ graphs: Graph[] }>(captionsAddress, () =>
  playing.value ? 0 : untilRest(),
);

/** The leading sub-stories. They are numbered in this order, in the list and in the graph. */
export const substories = computed(
  () =>
    captioned.data.value?.graphs[0]?.substories
      .filter((substory): substory is Captioned => substory.caption !== null)
      .slice(0, MOST_CAPTIONS) ?? [],
);

const chosenTerm = part("substory");

/** A sub-story is known by one of its terms, so that it stays chosen while the window moves. */
export const chosenSubstory = computed(
  () => substories.value.find(({ terms }) => terms.includes(chosenTerm.value ?? "")) ?? null,
);

export function toggleSubstory(substory: Substory): void {
  const term = substory === chosenSubstory.value ? null : (substory.terms[0] ?? null);
  commit(set({ substory: term, edge: null }));
}

/** The term whose label is under the pointer. */
export const pointedTerm = signal<string | null>(null);
