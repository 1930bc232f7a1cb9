import type { Graph, GraphEdge } from "../api/types";
import { LEANS, type Lean } from "../view/view";
import type { Comparison, Difference } from "./types";
import { describeDifference, isDoubtful, leanOf } from "./words";

function edgeOf(edge: Difference, comparison: Comparison): GraphEdge {
  const { source, target, verdict, a, b } = edge;
  return {
    source,
    target,
    count: a.count + b.count,
    articles: a.articles + b.articles,
    time_relevance: 1,
    peak: null,
    compared: {
      lean: leanOf(verdict),
      colour: `var(--${verdict})`,
      share: Math.max(a.share, b.share),
      doubtful: isDoubtful(edge),
      description: describeDifference(edge, comparison),
    },
  };
}

/** The layout keeps the terms of one group together. A term goes with most of its edges. */
function groupsOf({ nodes, edges }: Comparison) {
  const votes = (term: string, lean: Lean) =>
    edges.filter((edge) => leanOf(edge.verdict) === lean && [edge.source, edge.target].includes(term)).length;
  const leanOfTerm = (term: string) =>
    LEANS.reduce((best, lean) => (votes(term, lean) > votes(term, best) ? lean : best));
  const terms = nodes.map(({ label }) => ({ label, lean: leanOfTerm(label) }));
  return LEANS.map((lean) => ({
    terms: terms.filter((term) => term.lean === lean).map(({ label }) => label),
    caption: null,
  }));
}

/** A comparison in the shape that the canvas draws. It has no thresholds. */
export function graphOf(comparison: Comparison): Graph {
  const { a, found, track, nodes } = comparison;
  return {
    from: a.from,
    to: a.to,
    articles: a.articles,
    track,
    mode: "bursts",
    theta1: 1,
    theta2: 0,
    ceiling: 1,
    highest_count: 0,
    passing: found.a + found.b + found.both,
    nodes,
    edges: comparison.edges.map((edge) => edgeOf(edge, comparison)),
    substories: groupsOf(comparison),
    comparison,
  };
}
