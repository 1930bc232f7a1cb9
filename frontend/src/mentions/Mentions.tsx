import { useLayoutEffect, useRef } from "preact/hooks";
import type { Quote } from "../api/types";
import { formatDay } from "../days/format";
import { openReader } from "../reader/open";
import { Citation } from "../reader/Quotation";
import { Pages } from "../results/Pages";
import { Failed } from "../ui/Failed";
import { formatCount, plural } from "../ui/numbers";
import { Waiting } from "../ui/Waiting";
import { address } from "../view/answers";
import { part } from "../view/store";
import { asked, change, type Mention, type MentionList, mentions, PAGE_SIZE } from "./answers";
import { Controls } from "./Controls";
import { Figures } from "./Figures";

const [chosen, page] = [part("mentions"), part("page")];

/** One article's sentences, over one citation. */
function Passages({ own, first }: { own: Mention[]; first: Quote | null }) {
  const [opening] = own;
  if (!opening) return null;
  const copies = Math.max(...own.map((mention) => mention.copies));
  const remarks = [
    opening.article === first?.article && "First mention",
    // A long run of sentences would push the notice out of sight.
    own.length > 1 && opening.correction && "Corrected: see below",
    copies > 0 && `Also in ${plural(copies, "copy", "copies")}`,
  ].filter(Boolean);
  return (
    <li class="mention">
      {remarks.length > 0 && <p class="remarks">{remarks.join(" · ")}</p>}
      {own.map(({ article, sentence, parts }) => (
        <button
          key={sentence}
          type="button"
          class="quotation prose"
          dir="auto"
          onClick={() => openReader(article, sentence)}
        >
          {parts.map(({ text, match, figure }, index) => {
            const marked = match ? <mark key={index}>{text}</mark> : text;
            return figure ? <b key={index}>{marked}</b> : marked;
          })}
        </button>
      ))}
      <Citation quote={opening} />
    </li>
  );
}

function Summary({ found: { total, articles, first, furniture } }: { found: MentionList }) {
  const { furniture: withFurniture, inWindow } = chosen.value;
  return (
    <div class="mention-summary quiet">
      <p role="status">
        {total === 0
          ? `No sentence of this ${inWindow ? "window" : "story"} holds all of this.`
          : `${plural(total, "sentence")} in ${plural(articles, "article")}`}
        {total > 0 && asked.value && (
          <a class="link" href={address("/mentions/csv", asked.value)} download>
            Download CSV
          </a>
        )}
      </p>
      {first && (
        <button type="button" class="link" onClick={() => openReader(first.article, first.sentence)}>
          First {inWindow && "in this window "}on {formatDay(first.date)}
        </button>
      )}
      {furniture > 0 && (
        <button type="button" class="link" onClick={() => change({ furniture: !withFurniture })}>
          {withFurniture ? "Hide" : "Show"} {formatCount(furniture)} more from boilerplate, tables or comments
        </button>
      )}
    </div>
  );
}

const grouped = (mentions: Mention[], key: "date" | "article") => [
  ...Map.groupBy(mentions, (one) => one[key]),
];

function Days({ found }: { found: MentionList }) {
  const first = chosen.value.inWindow ? null : found.first;
  return (
    <ol>
      {grouped(found.mentions, "date").map(([day, ofDay]) => (
        <li key={day} class="mention-day">
          <h3>{formatDay(day)}</h3>
          <ol>
            {grouped(ofDay, "article").map(([article, own]) => (
              <Passages key={article} own={own} first={first} />
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}

export function Mentions() {
  const pane = useRef<HTMLElement>(null);
  const found = mentions.data.value;
  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [found]);
  return (
    <>
      <Controls />
      <section class="pane mentions" aria-label="Mentions" aria-busy={mentions.stale} ref={pane}>
        <Failed resource={mentions} />
        <Waiting resource={mentions}>Searching</Waiting>
        {!asked.value && (
          <p class="explanation">
            Type some words, track a term or click a line in the graph, to read every sentence about it in
            order of date.
          </p>
        )}
        {found && (
          <>
            <Summary found={found} />
            {(page.value === 1 || chosen.value.figure) && <Figures figures={found.figures} />}
            <Days found={found} />
            <Pages total={found.total} size={PAGE_SIZE} of="mentions" />
          </>
        )}
      </section>
    </>
  );
}
