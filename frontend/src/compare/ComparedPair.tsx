import { useState } from "preact/hooks";
import { Quotation } from "../reader/Quotation";
import { Failed } from "../ui/Failed";
import { formatCount } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { address } from "../view/answers";
import { commit } from "../view/store";
import { type Pair, set } from "../view/view";
import { Rate } from "./Rate";
import { sidesQuery } from "./sides";
import type { PairEvidence } from "./types";
import { nameOf, SIDES } from "./words";

const AT_FIRST = 3;
const MORE = 20;

/** Keyed by its pair. Each side's sentences with the two terms. */
export function ComparedPair({ pair, verdict }: { pair: Pair; verdict: string | null }) {
  const [shown, setShown] = useState({ a: AT_FIRST, b: AT_FIRST });
  const limit = Math.max(shown.a, shown.b);
  const evidence = useAnswer<PairEvidence>(
    address("/compare/pair", { ...sidesQuery(), ...pair, track: null, limit }),
  );
  const found = evidence.data.value;
  return (
    <section class="pane compared-pair" aria-label="Selected pair" aria-busy={evidence.stale}>
      <button type="button" class="link" onClick={() => commit(set({ edge: null }))}>
        ← All differences
      </button>
      <h3>
        {pair.source} — {pair.target}
      </h3>
      <p class="quiet">{verdict}</p>
      <Failed resource={evidence} />
      {found &&
        SIDES.map((key) => {
          const { side, count, total, sentences } = found[key];
          return (
            <section key={key} aria-label={nameOf(side)}>
              <h4 class={`side-${key}`}>{nameOf(side)}</h4>
              <Rate of={key} side={side} support={found[key]} most={Math.max(found.a.share, found.b.share)} />
              {count === 0 && (
                <p class="quiet">
                  {total === 0
                    ? "No sentence has both terms."
                    : "Both terms are in these sentences, but not as a close pair."}
                </p>
              )}
              <ol>
                {sentences.slice(0, shown[key]).map((quote) => (
                  <li key={`${quote.article} ${quote.sentence}`}>
                    <Quotation quote={quote} />
                  </li>
                ))}
              </ol>
              {total > shown[key] && (
                <button
                  type="button"
                  class="link"
                  onClick={() => setShown({ ...shown, [key]: shown[key] + MORE })}
                >
                  More of the {formatCount(total)} sentences
                </button>
              )}
            </section>
          );
        })}
    </section>
  );
}
