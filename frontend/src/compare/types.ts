import type { GraphNode, Period, Quote } from "../api/types";
import type { Lean } from "../view/view";

export type SideKey = "a" | "b";
export type Verdict = "only_a" | "more_a" | "both" | "more_b" | "only_b";

export interface Side extends Period {
  name: string;
  /** Empty for all of them. */
  outlets: string[];
  /** Copies count once. */
  articles: number;
}

export interface Support {
  count: number;
  articles: number;
  /** Of the side's articles. */
  share: number;
}

export interface Difference extends Record<SideKey, Support & { best: Quote | null }> {
  source: string;
  target: string;
  verdict: Verdict;
  beyond_chance: boolean;
}

/** GET /api/stories/{name}/compare?from&to&outlet&vs_from&vs_to&vs_outlet&track&limit&sentences */
export interface Comparison extends Record<SideKey, Side> {
  shared_articles: number;
  track: string | null;
  /** Pairs of each lean, drawn or not. */
  found: Record<Lean, number>;
  beyond_chance: Record<Lean, number>;
  nodes: GraphNode[];
  edges: Difference[];
}

/** GET /api/stories/{name}/compare/pair?source&target&limit, with the sides as above. */
export type PairEvidence = Record<SideKey, Support & { side: Side; total: number; sentences: Quote[] }>;

export interface Outlet {
  name: string;
  articles: number;
}
