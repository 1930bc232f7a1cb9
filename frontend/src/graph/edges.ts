import { scaleLog, scaleSqrt } from "d3-scale";
import type { Graph, GraphEdge } from "../api/types";
import { formatPeriod } from "../days/format";
import { formatRate, plural } from "../ui/numbers";
import type { Pair } from "../view/view";

export const keyOf = ({ source, target }: Pair) => JSON.stringify([source, target].sort());

export const relevanceOf = (edge: GraphEdge) => (edge.peak ?? edge).time_relevance;

export const describeCount = (count: number, articles: number) =>
  `${plural(count, "mention")} in ${plural(articles, "article")}`;

export function describe(edge: GraphEdge): string {
  const when = edge.peak ? ` at its peak, ${formatPeriod(edge.peak)}` : "";
  return `${describeCount(edge.count, edge.articles)}, ${formatRate(relevanceOf(edge))} its usual rate${when}`;
}

/** The time relevance at the two ends of the colour scheme. */
export function relevanceRange({ edges, theta2 }: Graph): [number, number] {
  const values = edges.map(relevanceOf);
  return [Math.max(0.01, Math.min(Math.max(theta2, 1), ...values)), Math.max(1, ...values)];
}

/** Width from count and colour from time relevance. The page's scheme supplies the three colours. */
export function strokesOf(graph: Graph) {
  const heat = scaleLog(relevanceRange(graph), [-100, 100]).clamp(true);
  const counts = graph.edges.map((edge) => edge.count);
  const least = Math.min(...counts);
  const width = scaleSqrt([least, Math.max(4 * least, ...counts)], [1.5, 6]);
  return (edge: GraphEdge) => {
    const share = 10 * Math.round(heat(relevanceOf(edge)) / 10);
    const end = share < 0 ? "--low" : "--high";
    return {
      width: Number(width(edge.count).toFixed(1)),
      colour: `color-mix(in oklab, var(--mid), var(${end}) ${Math.abs(share)}%)`,
    };
  };
}
