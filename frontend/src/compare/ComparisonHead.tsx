import type { Graph } from "../api/types";
import { formatPeriod } from "../days/format";
import { Shown } from "../graph/GraphHead";
import { formatCount, plural } from "../ui/numbers";
import { part } from "../view/store";
import type { Comparison } from "./types";
import { nameOf, titleOf } from "./words";

const versus = part("versus");

export function ComparisonHead({ graph, comparison }: { graph: Graph; comparison: Comparison }) {
  const { a, b, shared_articles: shared } = comparison;
  return (
    <>
      <h2 class="sides" title={titleOf(comparison)}>
        <span class="side-a">{nameOf(a)}</span> <span class="against">against</span>{" "}
        <span class="side-b">{nameOf(b)}</span>
      </h2>
      <p class="quiet">
        <span title="Copies of an article count once on each side that ran it">
          {!versus.value && `${formatPeriod(a)} · `}
          {plural(a.articles, "article")} against {formatCount(b.articles)}
          {shared > 0 && `, ${formatCount(shared)} on both sides`}
        </span>
        <Shown graph={graph} />
      </p>
    </>
  );
}
