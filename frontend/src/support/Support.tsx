import { useState } from "preact/hooks";
import type { Query } from "../api/client";
import type { Breakpoint, Fact, Quote, SupportCount } from "../api/types";
import { Quotation } from "../reader/Quotation";
import { Failed } from "../ui/Failed";
import { plural } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { address } from "../view/answers";
import { commit, part } from "../view/store";
import { set } from "../view/view";

/** GET /support?article&sentence, with `fact` or else `date` and `precision`. */
interface Supporters extends SupportCount {
  sentences: (Quote & { copies: number; first: boolean })[];
}

/** As the request names it. */
interface Claim extends Query {
  article: string;
  sentence: number;
}

const SHOWN_AT_FIRST = 6;
const MOST_TALLIES = 5;

const opened = part("support");

const describe = ({ articles, outlets }: SupportCount) =>
  articles === 1
    ? "No other article in similar words"
    : `${plural(articles, "article")}${outlets ? `, ${plural(outlets, "outlet")}` : ""}`;

function Sentences({ claim }: { claim: Claim }) {
  const answer = useAnswer<Supporters>(address("/support", claim));
  const [all, setAll] = useState(false);
  const sentences = answer.data.value?.sentences ?? [];
  return (
    <div class="supporters" role="group" aria-label="Supporting sentences" aria-busy={answer.stale}>
      <Failed resource={answer} />
      {sentences.slice(0, all ? undefined : SHOWN_AT_FIRST).map((quote) => {
        const remarks = [
          quote.first && sentences.length > 1 && "Earliest found",
          quote.article === claim.article && "Quoted above",
          quote.copies > 0 && `${plural(quote.copies, "copy", "copies")} counted with it`,
        ].filter(Boolean);
        return (
          <div key={quote.article} class="supporter">
            {remarks.length > 0 && <p class="remarks">{remarks.join(" · ")}</p>}
            <Quotation quote={quote} />
          </div>
        );
      })}
      {!all && sentences.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show all {sentences.length}
        </button>
      )}
      <p class="quiet">
        {answer.stale.value
          ? "Comparing the articles…"
          : "Found by shared wording. Some may not bear it out, and reports in other words are missed."}
      </p>
    </div>
  );
}

function Support({ count, claim }: { count: SupportCount; claim: Claim }) {
  const key = Object.values(claim).join("_");
  const open = opened.value === key;
  return (
    <>
      <button
        type="button"
        class="support"
        aria-expanded={open}
        aria-label={`Support: ${describe(count)}`}
        title="The independent articles that say this in similar words"
        onClick={() => commit(set({ support: open ? null : key }))}
      >
        <span class="tallies" aria-hidden="true">
          {Array.from({ length: MOST_TALLIES }, (_, index) => (
            <i key={index} class={index < count.articles ? "counted" : undefined} />
          ))}
        </span>
        {describe(count)}
      </button>
      {open && <Sentences claim={claim} />}
    </>
  );
}

export function EntrySupport({
  point: { summary, support, date, precision = "day" },
}: {
  point: Breakpoint;
}) {
  const [quote] = summary;
  if (!quote) return null;
  return (
    <Support count={support} claim={{ article: quote.article, sentence: quote.sentence, date, precision }} />
  );
}

export function FactSupport({ fact: { support, article, sentence, fact } }: { fact: Fact }) {
  return <Support count={support} claim={{ article, sentence, fact }} />;
}
