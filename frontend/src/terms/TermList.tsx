import { computed, signal } from "@preact/signals";
import { follow } from "../api/resource";
import type { TermList as Terms } from "../api/types";
import { Failed } from "../ui/Failed";
import { formatCount, plural } from "../ui/numbers";
import { address } from "../view/answers";
import { apply, editor, openEditor } from "./editor";
import { KIND_NAMES } from "./kinds";
import { TermName } from "./TermName";

const BATCH = 100;

const filter = signal({ find: "", kind: "", limit: BATCH });
const terms = follow<Terms>(() => editor.value && address("/terms", filter.value));

/** Several words that are not one term yet. */
const phrase = computed(() => {
  const words = filter.value.find.trim();
  const known = terms.data.value?.terms.some(({ label }) => label.toLowerCase() === words.toLowerCase());
  return /\s/.test(words) && !known ? words : null;
});

function narrow(values: Partial<typeof filter.value>) {
  filter.value = { ...filter.value, limit: BATCH, ...values };
}

export function TermList() {
  const { find, kind, limit } = filter.value;
  const [found, words] = [terms.data.value, phrase.value];
  return (
    <section class="term-list" aria-label="All terms" aria-busy={terms.stale}>
      <div class="field-row">
        <input
          type="search"
          aria-label="Find a term, or type a new phrase"
          placeholder="Find a term, or type a new phrase"
          maxLength={100}
          value={find}
          onInput={(event) => narrow({ find: event.currentTarget.value })}
        />
        <select
          aria-label="Kind"
          value={kind}
          onChange={(event) => narrow({ kind: event.currentTarget.value })}
        >
          <option value="">All kinds</option>
          {Object.entries(KIND_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {words && (
        <button type="button" class="button" onClick={() => apply("phrase", words, "", words)}>
          Add “{words}” as a phrase
        </button>
      )}
      <Failed resource={terms} />
      <ul>
        {found?.terms.map((term) => (
          <li key={term.label}>
            <button
              type="button"
              class="row"
              aria-current={term.label === editor.value?.term}
              onClick={() => openEditor(term.label)}
            >
              <TermName term={term} />
            </button>
          </li>
        ))}
      </ul>
      {found && (
        <p class="quiet">
          {found.terms.length < found.total && `${formatCount(found.terms.length)} of `}
          {plural(found.total, "term")}{" "}
          {found.terms.length < found.total && (
            <button type="button" class="link" onClick={() => narrow({ limit: limit + BATCH })}>
              More
            </button>
          )}
        </p>
      )}
    </section>
  );
}
