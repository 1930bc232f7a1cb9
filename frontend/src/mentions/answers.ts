import { computed } from "@preact/signals";
import { flag } from "../api/client";
import { follow } from "../api/resource";
import type { Day, Quote } from "../api/types";
import { address, untilRest } from "../view/answers";
import { commit, tab, thread, view } from "../view/store";
import { type MentionView, touches } from "../view/view";

export interface Mention extends Quote {
  parts: { text: string; match: boolean; figure: boolean }[];
  /** How many copies of its article print it too. */
  copies: number;
}

export interface FigureSummary {
  text: string;
  articles: number;
  first: Day | null;
}

/** GET /api/stories/{name}/mentions */
export interface MentionList {
  total: number;
  articles: number;
  /** Further matches in boilerplate, tables and comments. */
  furniture: number;
  first: Quote | null;
  figures: FigureSummary[];
  mentions: Mention[];
}

export const PAGE_SIZE = 50;

/** The request's parameters, or null while there is nothing to find. */
export const asked = computed(() => {
  const { edge, window, mentions } = view.value;
  const { query, figures, figure, inWindow, furniture } = mentions;
  if (tab.value !== "mentions" || !(query || edge || thread.value.length > 0)) return null;
  return {
    query: query || null,
    // An edge stands for its two terms, which need not share a sentence.
    term: thread.value.filter((term) => !(edge && touches(edge, term))),
    ...edge,
    ...(inWindow && window),
    figures: flag(figures),
    figure,
    furniture: flag(furniture),
  };
});

export const mentions = follow<MentionList>(
  () =>
    asked.value &&
    address("/mentions", { ...asked.value, limit: PAGE_SIZE, offset: (view.value.page - 1) * PAGE_SIZE }),
  untilRest,
);

export const change = (values: Partial<MentionView>) =>
  commit((current) => ({ ...current, mentions: { ...current.mentions, ...values }, page: 1 }));
