import { scaleLog, scaleSqrt } from "d3-scale";
import type { Graph, GraphEdge } from "../api/types";
import { formatPeriod } from "../days/format";
import { formatRate, plural } from "../ui/numbers";
import type { Pair } from "../view/view";

export const keyOf = ({ source, target }: Pair) =>
  source < target ? `${source}\n${target}` : `${target}\n${source}`;

export const relevanceOf = (edge: GraphEdge) => (edge.peak ?? edge).time_relevance;

export const describeCount = (count: number, articles: number) =>
  `${plural(count, "mention")} in ${plural(articles, "article")}`;

export function describe(edge: GraphEdge): string {
  if (edge.compared) return edge.compared.description;
  const when = edge.peak ? ` at its peak, ${formatPeriod(edge.peak)}` : "";
  return `${describeCount(edge.count, edge.articles)}, ${formatRate(relevanceOf(edge))} its usual rate${when}`;
}

/** The time relevance at the two ends of the colour scale. */
export function rateRange(graph: Graph): [number, number] {
  const rates = graph.edges.map(relevanceOf);
  const lowest = rates.length ? Math.min(...rates) : 1;
  return [lowest, Math.max(1.5 * lowest, ...rates)];
}

/** Width from count and colour from time relevance. The page's scheme supplies the three colours. */
export function strokesOf(graph: Graph) {
  const heat = scaleLog(rateRange(graph), [-100, 100]);
  const counts = graph.edges.map((edge) => edge.count);
  const least = Math.min(...counts);
  const width = scaleSqrt([least, Math.max(4 * least, ...counts)], [1.5, 6]);
  const comparedWidth = scaleSqrt([0, 1], [1.2, 7]);
  return (edge: GraphEdge) => {
    if (edge.compared)
      return { width: Number(comparedWidth(edge.compared.share).toFixed(1)), colour: edge.compared.colour };
    const share = 10 * Math.round(heat(relevanceOf(edge)) / 10);
    const end = share < 0 ? "--low" : "--high";
    const hue = `color-mix(in oklab, var(--mid), var(${end}) ${Math.abs(share)}%)`;
    // Any pair seen only in this window has the highest rate, so one with few mentions is drawn paler.
    const solidity = Math.min(100, 20 + 16 * edge.count);
    return {
      width: Number(width(edge.count).toFixed(1)),
      colour: `color-mix(in oklab, ${hue} ${solidity}%, var(--paper))`,
    };
  };
}

/** The keys of the edges that a move of the window has brought. */
export function newSince(before: Graph, graph: Graph): Set<string> {
  if (before.from === graph.from && before.to === graph.to) return new Set();
  const old = new Set(before.edges.map(keyOf));
  return new Set(graph.edges.map(keyOf).filter((key) => !old.has(key)));
}
