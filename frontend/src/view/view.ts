import type { Day, Period } from "../api/types";

export const SCHEMES = ["ember", "safe", "ink"] as const;
export type Scheme = (typeof SCHEMES)[number];

export const TABS = ["substories", "articles", "mentions", "facts"] as const;
type Tab = (typeof TABS)[number];

export const UNITS = ["day", "week", "month"] as const;
type Unit = (typeof UNITS)[number];

export const LEANS = ["a", "b", "both"] as const;
export type Lean = (typeof LEANS)[number];

export const CART_SIZE = 5;
export const MOST_EDGES = 300;
export const MOST_BREAKPOINTS = 100;
export const MOST_SENTENCES = 3;

export interface Pair {
  source: string;
  target: string;
}

export interface Passage {
  article: string;
  sentence: number | null;
}

/** What the list of mentions asks for, besides the user's terms and edge. */
export interface MentionView {
  query: string;
  figures: boolean;
  figure: string | null;
  inWindow: boolean;
  /** Whether boilerplate, tables and comments are listed too. */
  furniture: boolean;
}

/** Everything that a link restores. A null setting is left to the server. */
export interface View {
  /** As the story that is shown has them. They change only together with it. */
  scope: string | null;
  asOf: Day | null;
  window: Period;
  /** A comparison: the second period, each side's outlets, and the side that is brought forward. */
  versus: Period | null;
  outlets: readonly string[];
  versusOutlets: readonly string[];
  side: Lean | null;
  theta1: number | null;
  theta2: number | null;
  limit: number | null;
  scheme: Scheme;
  /** Whether the graph is shown as a table, and the column that it is sorted by. */
  table: boolean;
  sort: string | null;
  /** The timeline: its number of breakpoints, sentences for each, method, and the period it is zoomed into. */
  length: number | null;
  sentences: number | null;
  method: "paper" | null;
  period: Period | null;
  /** For the paper's method: how many of the lowest activeness levels are skipped. */
  nullStates: number | null;
  /** Whether the timeline keeps to the user's terms. Null: while a term is tracked. */
  threaded: boolean | null;
  /** The breakpoint whose evidence is open. */
  why: string | null;
  /** The timeline entry or fact whose supporting sentences are open. */
  support: string | null;
  cart: readonly string[];
  edge: Pair | null;
  track: string | null;
  /** Whether the tracked term's curve is a share of the articles, rather than their number. */
  share: boolean;
  /** A term of the chosen sub-story. */
  substory: string | null;
  /** Null follows the cart: its articles, or the sub-stories while it is empty. */
  tab: Tab | null;
  /** The words that the facts are searched for. */
  find: string;
  /** Facts of the whole story, by this period. Null is the window's. */
  by: Unit | null;
  /** Whether the results are mapped, and the key of the group that the list keeps to. */
  map: boolean;
  group: string | null;
  mentions: MentionView;
  page: number;
  reading: Passage | null;
}

export type Change = (view: View) => View;

export const set =
  (values: Partial<View>): Change =>
  (view) => ({ ...view, ...values });

export const moveWindow = ({ from, to }: Period): Change => set({ window: { from, to }, page: 1 });

export const isComparing = ({ versus, outlets }: View) => versus !== null || outlets.length > 0;

export const touches = ({ source, target }: Pair, term: string) => source === term || target === term;

export const samePair = (a: Pair, b: Pair | null) =>
  b !== null && touches(a, b.source) && touches(a, b.target);
