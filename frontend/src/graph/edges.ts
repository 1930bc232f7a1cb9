import { scaleLog, scaleSqrt } from "d3-scale";
import type { Graph, GraphEdge } from "../api/types";
import { formatPeriod } from "../days/format";
import { formatRate, plural } from "../ui/numbers";
import type { Pair } from "../view/view";

export const keyOf = ({ source, target }: Pair) =>
  source < target ? `${source}\n${target}` : `${target}\n${source}`;

const relevanceOf = (edge: GraphEdge) => (edge.peak ?? edge).time_relevance;

export const describeCount = (count: number, articles: number) =>
  `${plural(count, "mention")} in ${plural(articles, "article")}`;

export function describe(edge: GraphEdge): string {
  const when = edge.peak ? ` at its peak, ${formatPeriod(edge.peak)}` : "";
  return `${describeCount(edge.count, edge.articles)}, ${formatRate(relevanceOf(edge))} its usual rate${when}`;
}

/**
 * Time relevance as far as the count vouches for it: one mention is added to both the count and what
 * was expected. Every pair seen only in this window has the highest rate, be it seen twice or fifty times.
 */
const burstOf = (edge: GraphEdge) => (edge.count + 1) / (edge.count / relevanceOf(edge) + 1);

/** Width from count and colour from time relevance. The page's scheme supplies the three colours. */
export function strokesOf(graph: Graph) {
  const bursts = graph.edges.map(burstOf).sort((a, b) => a - b);
  const [weakest = 1, median = 1, strongest = 1] = [0, bursts.length >> 1, -1].map((place) =>
    bursts.at(place),
  );
  // The usual edge is muted, so that colour picks out the few that burst most.
  const heat = scaleLog([weakest / 1.01, median, Math.max(1.5 * median, strongest)], [-100, -50, 100]);
  const counts = graph.edges.map((edge) => edge.count);
  const least = Math.min(...counts);
  const width = scaleSqrt([least, Math.max(4 * least, ...counts)], [1.5, 6]);
  return (edge: GraphEdge) => {
    const share = 10 * Math.round(heat(burstOf(edge)) / 10);
    const end = share < 0 ? "--low" : "--high";
    return {
      width: Number(width(edge.count).toFixed(1)),
      colour: `color-mix(in oklab, var(--mid), var(${end}) ${Math.abs(share)}%)`,
    };
  };
}

/** The keys of the edges that a move of the window has brought. */
export function newSince(before: Graph, graph: Graph): Set<string> {
  if (before.from === graph.from && before.to === graph.to) return new Set();
  const old = new Set(before.edges.map(keyOf));
  return new Set(graph.edges.map(keyOf).filter((key) => !old.has(key)));
}
