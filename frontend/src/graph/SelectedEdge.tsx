import { comparing } from "../compare/sides";
import { Quotation } from "../reader/Quotation";
import { FactSupport } from "../support/Support";
import { untilRest } from "../view/answers";
import { commit, part } from "../view/store";
import { moveWindow, type Pair, samePair } from "../view/view";
import { graph } from "./answers";
import { describe, describeCount } from "./edges";
import { followEvidence } from "./evidence";

const chosen = part("edge");
const { evidence, statement } = followEvidence(() => (comparing.value ? null : chosen.value), untilRest);

/** The selected edge in words. It stays selected in windows whose graph does not draw it. */
export function SelectedEdge() {
  return chosen.value && !comparing.value && <Described pair={chosen.value} />;
}

function Described({ pair }: { pair: Pair }) {
  const drawn = graph.value?.edges.find((edge) => samePair(edge, pair));
  const found = evidence.data.value;
  const undrawn = found && `${describeCount(found.count, found.articles.length)}; not drawn in this window`;
  const peak = drawn?.peak;
  return (
    <section class="selected-edge" aria-label="Selected edge" aria-busy={evidence.stale.value}>
      <h3>
        {pair.source} — {pair.target}
      </h3>
      <p class="quiet">
        {drawn ? describe(drawn) : (undrawn ?? evidence.error.value)}{" "}
        {peak && (
          <button type="button" class="link" onClick={() => commit(moveWindow(peak))}>
            Go to the peak
          </button>
        )}
      </p>
      {statement.value && <Quotation quote={statement.value} />}
      {statement.value && "support" in statement.value && <FactSupport fact={statement.value} />}
    </section>
  );
}
