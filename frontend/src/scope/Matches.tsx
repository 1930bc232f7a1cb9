import type { Quote } from "../api/types";
import { citation } from "../reader/citation";
import { Origin } from "../reader/Origin";
import { formatCount, plural } from "../ui/numbers";
import { describeQuery, quoted } from "./query";

/** GET /scope */
export interface Trial {
  scope: string;
  articles: number;
  outlets: { name: string; articles: number }[];
  examples: Quote[];
}

interface Props {
  found: Trial;
  of: number;
  onNarrow(condition: string): void;
}

const OUTLETS_SHOWN = 12;

/** What a query holds, with a way to drop what does not belong. */
export function Matches({ found, of, onNarrow }: Props) {
  const outlets = found.outlets.filter(({ name }) => name).slice(0, OUTLETS_SHOWN);
  const without = (what: string, condition: string) => (
    <button
      type="button"
      class="without"
      aria-label={`Leave out ${what}`}
      title="Leave out"
      onClick={() => onNarrow(`NOT ${condition}`)}
    >
      ×
    </button>
  );
  return (
    <section class="matches" aria-label="Matches">
      <p role="status">
        <strong>
          {found.articles ? formatCount(found.articles) : "None"} of {plural(of, "article")}
        </strong>
        {found.scope && <span class="quiet"> · read as {describeQuery(found.scope)}</span>}
      </p>
      {outlets.length > 1 && (
        <ul class="outlets">
          {outlets.map(({ name, articles }) => (
            <li key={name}>
              <button
                type="button"
                title="Only this outlet"
                onClick={() => onNarrow(`outlet:${quoted(name)}`)}
              >
                {name} <span class="quiet">{formatCount(articles)}</span>
              </button>
              {without(name, `outlet:${quoted(name)}`)}
            </li>
          ))}
        </ul>
      )}
      <ol>
        {found.examples.map((example) => (
          <li key={example.article}>
            <span class="prose">{example.text}</span>
            <span class="quiet">
              {citation(example)}
              <Origin of={example} titled={example.text === example.title} />
            </span>
            {without(example.text, `article:${example.article}`)}
          </li>
        ))}
      </ol>
    </section>
  );
}
