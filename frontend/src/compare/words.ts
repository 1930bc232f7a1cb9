import { formatPeriod } from "../days/format";
import { formatCount, plural } from "../ui/numbers";
import type { Lean } from "../view/view";
import type { Comparison, Difference, Side, SideKey, Support, Verdict } from "./types";

export const SIDES = ["a", "b"] as const;

export const leanOf = (verdict: Verdict): Lean =>
  verdict === "both" ? verdict : verdict.endsWith("a") ? "a" : "b";

/** The server's name, with its days written as the page writes them. */
export const nameOf = (side: Side) => side.name.replace(`${side.from} to ${side.to}`, formatPeriod(side));

export const titleOf = ({ a, b }: Comparison) => `${nameOf(a)} against ${nameOf(b)}`;

export function verdictInWords(verdict: Verdict, comparison: Comparison): string {
  const lean = leanOf(verdict);
  if (lean === "both") return "In both";
  return `${verdict.startsWith("only") ? "Only" : "More"} in ${nameOf(comparison[lean])}`;
}

export const isDoubtful = ({ verdict, beyond_chance }: Difference) => verdict !== "both" && !beyond_chance;

/** What a reader must know besides the verdict. */
export function caveatsOf(edge: Difference): string[] {
  const isApart = edge.verdict.startsWith("more") && Math.min(edge.a.count, edge.b.count) === 0;
  return [
    isApart && "The other side has both terms in a sentence, but not as a close pair",
    isDoubtful(edge) && "May be chance",
  ].filter((caveat) => caveat !== false);
}

export const percent = (share: number) => `${Number((100 * share).toFixed(share < 0.1 ? 1 : 0))}%`;

export const rateInWords = ({ articles, share }: Support, side: Side) =>
  `${formatCount(articles)} of ${plural(side.articles, "article")}${articles > 0 ? ` (${percent(share)})` : ""}`;

export function describeDifference(edge: Difference, comparison: Comparison): string {
  const order: SideKey[] = leanOf(edge.verdict) === "b" ? ["b", "a"] : ["a", "b"];
  const [own, other] = order.map((key) => rateInWords(edge[key], comparison[key]));
  return [`${verdictInWords(edge.verdict, comparison)}: ${own} against ${other}`, ...caveatsOf(edge)].join(
    ". ",
  );
}
