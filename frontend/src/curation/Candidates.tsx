import { useLayoutEffect, useRef } from "preact/hooks";
import type { Quote } from "../api/types";
import { citation } from "../reader/citation";
import { Origin } from "../reader/Origin";
import { Failed } from "../ui/Failed";
import { useAnswer } from "../ui/use-answer";
import { formatName, ofTimeline } from "./edits";

interface Props {
  date: string;
  /** The text that is quoted already. */
  except?: string;
  onChoose(quote: Quote): void;
}

export function Candidates({ date, except, onChoose }: Props) {
  const answer = useAnswer<Quote[]>(ofTimeline("/candidates", { date }));
  const quotes = answer.data.value?.filter(({ text }) => text !== except);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
  }, [answer.data.value]);
  return (
    <div ref={list} class="candidates" aria-busy={answer.stale}>
      <Failed resource={answer} />
      {quotes?.length === 0 && (
        <p class="quiet" role="status">
          No {except && "other "}sentence tells of {formatName(date)}.
        </p>
      )}
      {quotes?.map((quote) => (
        <button key={quote.text} type="button" disabled={answer.stale} onClick={() => onChoose(quote)}>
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
