import { useLayoutEffect, useRef } from "preact/hooks";
import type { Quote } from "../api/types";
import type { MentionList } from "../mentions/answers";
import { citation } from "../reader/citation";
import { Origin } from "../reader/Origin";
import { formatName } from "../timeline/breakpoints";
import { Failed } from "../ui/Failed";
import { plural } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { address } from "../view/answers";
import { ofTimeline } from "./edits";

const MOST_FOUND = 30;

interface Props {
  date: string;
  /** The text that is quoted already. */
  except?: string;
  /** Words to search all sentences for, in place of those that tell of the date. */
  words?: string;
  onChoose(quote: Quote): void;
}

export function Candidates({ date, except, words, onChoose }: Props) {
  const answer = useAnswer<Quote[] | MentionList>(
    words ? address("/mentions", { query: words, limit: MOST_FOUND }) : ofTimeline("/candidates", { date }),
  );
  const found = answer.data.value;
  const all = found && "mentions" in found ? found.mentions : found;
  const quotes = all?.filter(({ text }) => text !== except);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
  }, [answer.data.value]);
  return (
    <div ref={list} class="candidates" aria-busy={answer.stale}>
      <Failed resource={answer} />
      {quotes?.length === 0 && (
        <p class="quiet" role="status">
          No {except && "other "}sentence {words ? "has these words" : `tells of ${formatName(date)}`}.
        </p>
      )}
      {found && "total" in found && found.total > MOST_FOUND && (
        <p class="quiet" role="status">
          The earliest {MOST_FOUND} of {plural(found.total, "sentence")}. More words find fewer.
        </p>
      )}
      {quotes?.map((quote) => (
        <button
          key={`${quote.article} ${quote.sentence}`}
          type="button"
          disabled={answer.stale}
          onClick={() => onChoose(quote)}
        >
          <span class="prose" dir="auto">
            {quote.text}
          </span>
          <span class="quiet">{citation(quote)}</span>
          <Origin of={quote} />
        </button>
      ))}
    </div>
  );
}
