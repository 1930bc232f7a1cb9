import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TermSummary } from "../api/types";
import { track } from "../tracking/answers";
import { formatCount } from "../ui/numbers";
import { apply, closeEditor, editor } from "./editor";
import { describeTerm } from "./kinds";
import { TermBox } from "./TermBox";

function Rename({ label }: { label: string }) {
  const [typed, setTyped] = useState(label);
  const name = typed.trim();
  function submit(event: Event) {
    event.preventDefault();
    void apply("rename", label, name, name);
  }
  return (
    <form class="field-row" data-errand="rename" onSubmit={submit}>
      <input
        type="text"
        aria-label="New name"
        value={typed}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={name === "" || name === label}>
        Rename
      </button>
    </form>
  );
}

function Spellings({ term: { label, spellings } }: { term: TermSummary }) {
  return (
    <ul class="spellings" aria-label="Spellings" data-errand="split">
      {spellings.map(({ text, count }) => (
        <li key={text}>
          {text} <span class="quiet">{formatCount(count)}</span>
          {spellings.length > 1 && text.toLowerCase() !== label.toLowerCase() && (
            <button
              type="button"
              class="link"
              aria-label={`Split off ${text}`}
              onClick={() => apply("split", label, text, label)}
            >
              Split off
            </button>
          )}
        </li>
      ))}
      {spellings.length === 1 && <li class="quiet">There is no other spelling to split off.</li>}
    </ul>
  );
}

/** Keyed by its term. */
export function TermEditor({ term }: { term: TermSummary }) {
  const { label, hidden } = term;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const errand = `[data-errand="${editor.value?.errand}"] :is(input, button)`;
    element.current?.querySelector<HTMLElement>(errand)?.focus();
  }, []);

  function follow() {
    closeEditor();
    track(label);
  }

  return (
    <section class="term-editor" aria-label="Chosen term" ref={element}>
      <div>
        <h3>{label}</h3>
        <p class="quiet">
          {describeTerm(term)}
          {hidden && ". Hidden: undo that below to show it again."}
        </p>
      </div>
      <div class="field-row">
        <button type="button" class="button" disabled={hidden} onClick={follow}>
          Track
        </button>
        <button
          type="button"
          class="button"
          disabled={hidden}
          onClick={() => apply("hide", label, "", label)}
        >
          Hide
        </button>
        {label.includes(" ") && (
          <button type="button" class="button" onClick={() => apply("separate", label, "", null)}>
            Separate its words
          </button>
        )}
      </div>
      <Rename label={label} />
      <div data-errand="merge">
        <TermBox
          label="Merge into another term"
          heading={`Count “${label}” as`}
          except={label}
          onTerm={(other) => apply("merge", label, other, other)}
        />
      </div>
      <h4>Spellings in the articles</h4>
      <Spellings term={term} />
    </section>
  );
}
