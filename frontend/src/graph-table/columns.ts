import type { Graph, GraphEdge } from "../api/types";
import type { Comparison, Verdict } from "../compare/types";
import { isDoubtful, nameOf, percent, SIDES } from "../compare/words";
import { formatPeriod } from "../days/format";
import { relevanceOf } from "../graph/edges";
import { formatCount, formatRate } from "../ui/numbers";

interface Cell {
  text: string;
  /** What it is sorted by. */
  value: string | number;
}

export interface Column {
  /** Its name in the query string. */
  key: string;
  name: string;
  kind: "term" | "words" | "number";
  cell(edge: GraphEdge): Cell;
}

const plain = (text: string): Cell => ({ text, value: text });
const counted = (value: number): Cell => ({ text: formatCount(value), value });

const TERMS: Column[] = [
  { key: "source", name: "Term", kind: "term", cell: ({ source }) => plain(source) },
  { key: "target", name: "With", kind: "term", cell: ({ target }) => plain(target) },
];

const FIGURES: Column[] = [
  { key: "count", name: "Mentions", kind: "number", cell: ({ count }) => counted(count) },
  { key: "articles", name: "Articles", kind: "number", cell: ({ articles }) => counted(articles) },
  {
    key: "time_relevance",
    name: "×\u00a0usual",
    kind: "number",
    cell: (edge) => ({ text: formatRate(relevanceOf(edge)), value: relevanceOf(edge) }),
  },
];

const PEAK: Column = {
  key: "peak",
  name: "Peak",
  kind: "words",
  cell: ({ peak }) => (peak ? { text: formatPeriod(peak), value: peak.from } : plain("")),
};

const VERDICTS: Record<Verdict, string> = {
  only_a: "Only in the first",
  more_a: "More in the first",
  both: "In both",
  more_b: "More in the second",
  only_b: "Only in the second",
};

function compared(comparison: Comparison): Column[] {
  const differenceOf = ({ source, target }: GraphEdge) =>
    comparison.edges.find((each) => each.source === source && each.target === target);
  function verdict(edge: GraphEdge) {
    const found = differenceOf(edge);
    if (!found) return plain("");
    return plain(VERDICTS[found.verdict] + (isDoubtful(found) ? ", may be chance" : ""));
  }
  const rates = SIDES.map(
    (key): Column => ({
      key,
      name: `Articles, ${nameOf(comparison[key])}`,
      kind: "number",
      cell(edge) {
        const support = differenceOf(edge)?.[key];
        if (!support?.articles) return counted(0);
        return { text: `${formatCount(support.articles)} (${percent(support.share)})`, value: support.share };
      },
    }),
  );
  return [{ key: "verdict", name: "Where", kind: "words", cell: verdict }, ...rates];
}

export const columnsOf = ({ comparison, mode }: Graph): Column[] => [
  ...TERMS,
  ...(comparison ? compared(comparison) : mode === "overview" ? [...FIGURES, PEAK] : FIGURES),
];

const ALPHABET = new Intl.Collator("en");

/** `sort` is a column's key, after a minus for a falling order. Ties, and any other `sort`, keep the graph's order. */
export function sorted(edges: GraphEdge[], columns: Column[], sort: string | null): GraphEdge[] {
  const column = columns.find(({ key }) => sort === key || sort === `-${key}`);
  if (!column) return edges;
  const sign = sort === column.key ? 1 : -1;
  const order = (a: Cell["value"], b: Cell["value"]) =>
    column.kind === "number" ? Number(a) - Number(b) : ALPHABET.compare(String(a), String(b));
  return edges.toSorted((a, b) => sign * order(column.cell(a).value, column.cell(b).value));
}
