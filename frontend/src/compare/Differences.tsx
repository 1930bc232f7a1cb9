import { keyOf } from "../graph/edges";
import { spotlighting } from "../graph/spotlight";
import { Quotation } from "../reader/Quotation";
import { Failed } from "../ui/Failed";
import { Waiting } from "../ui/Waiting";
import { commit, part } from "../view/store";
import { samePair, set } from "../view/view";
import { bestOf, quoted } from "./answers";
import { ComparedPair } from "./ComparedPair";
import { Rate } from "./Rate";
import type { Comparison, Difference, Verdict } from "./types";
import { caveatsOf, leanOf, SIDES, verdictInWords } from "./words";

const VERDICTS: Verdict[] = ["only_a", "only_b", "more_a", "more_b", "both"];
/** With more, the second side would be far down the pane. */
const OPEN_AT_FIRST = 2;
const [chosen, shownSide] = [part("edge"), part("side")];

function Row({ edge, comparison }: { edge: Difference; comparison: Comparison }) {
  const { source, target, a, b } = edge;
  const best = bestOf(edge);
  return (
    <li {...spotlighting([source, target])}>
      <button
        type="button"
        title="Both sides’ sentences"
        onClick={() => commit(set({ edge: { source, target } }))}
      >
        <strong>
          {source} — {target}
        </strong>

        {SIDES.map((key) => (
          <Rate
            key={key}
            of={key}
            side={comparison[key]}
            support={edge[key]}
            most={Math.max(a.share, b.share)}
          />
        ))}
        <span class="quiet">{caveatsOf(edge).join(". ")}</span>
      </button>
      {best && <Quotation quote={best} />}
    </li>
  );
}

function Section({ verdict, comparison }: { verdict: Verdict; comparison: Comparison }) {
  const rows = comparison.edges
    .filter((edge) => edge.verdict === verdict)
    .map((edge) => <Row key={keyOf(edge)} edge={edge} comparison={comparison} />);
  if (rows.length === 0) return null;
  return (
    <section>
      <h3 class={`side-${leanOf(verdict)}`}>{verdictInWords(verdict, comparison)}</h3>
      <ol>{rows.slice(0, OPEN_AT_FIRST)}</ol>
      {rows.length > OPEN_AT_FIRST && (
        <details>
          <summary class="quiet">{rows.length - OPEN_AT_FIRST} more</summary>
          <ol>{rows.slice(OPEN_AT_FIRST)}</ol>
        </details>
      )}
    </section>
  );
}

export function Differences() {
  const [comparison, pair] = [quoted.data.value, chosen.value];
  if (pair) {
    const drawn = quoted.stale.value ? null : comparison?.edges.find((edge) => samePair(edge, pair));
    const verdict =
      drawn && comparison
        ? [verdictInWords(drawn.verdict, comparison), ...caveatsOf(drawn)].join(". ")
        : null;
    return <ComparedPair key={keyOf(pair)} pair={pair} verdict={verdict} />;
  }
  const verdicts = VERDICTS.filter((verdict) => leanOf(verdict) === (shownSide.value ?? leanOf(verdict)));
  const isEmpty = comparison?.edges.every((edge) => !verdicts.includes(edge.verdict));
  const isAllChance = comparison && !isEmpty && comparison.beyond_chance.a + comparison.beyond_chance.b === 0;
  return (
    <section class="pane differences" aria-label="Differences" aria-busy={quoted.stale}>
      <Failed resource={quoted} />
      <Waiting resource={quoted}>Comparing</Waiting>
      {isEmpty && <p class="explanation">No pairs to list.</p>}
      {isAllChance && <p class="quiet">No difference here is beyond chance. More articles may settle it.</p>}
      {comparison &&
        verdicts.map((verdict) => <Section key={verdict} verdict={verdict} comparison={comparison} />)}
    </section>
  );
}
