import { useSignal } from "@preact/signals";
import { useId, useState } from "preact/hooks";
import type { TermList } from "../api/types";
import { useFollow } from "../ui/use-follow";
import { address } from "../view/answers";
import { TermName } from "./TermName";

const COMPLETIONS = 7;

interface Props {
  label: string;
  heading: string;
  onTerm(label: string): void;
  /** What to do with the words as they are typed. It is the first choice, and so what Enter does. */
  words?: { describe(text: string): string; take(text: string): void };
  /** A term not to offer. */
  except?: string;
}

/** A text field that completes the story's terms. */
export function TermBox({ label, heading, onTerm, words, except }: Props) {
  const id = useId();
  const typed = useSignal("");
  const [place, setPlace] = useState(0);
  const [focused, setFocused] = useState(false);
  const found = useFollow<TermList>(() =>
    typed.value.trim() ? address("/terms", { find: typed.value, limit: COMPLETIONS }) : null,
  );
  const text = typed.value.trim();
  const terms = found.data.value?.terms.filter((term) => term.label !== except) ?? [];
  const choices = [
    ...(words ? [{ row: <span>{words.describe(text)}</span>, take: () => words.take(text) }] : []),
    ...terms.map((term) => ({ row: <TermName term={term} />, take: () => onTerm(term.label) })),
  ];
  const open = focused && text !== "";

  function type(value: string) {
    typed.value = value;
    setPlace(0);
  }
  function choose(index: number) {
    choices[index]?.take();
    type("");
  }
  function press(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!open || event.isComposing || !(step || event.key === "Enter" || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) setPlace((place + step + choices.length) % choices.length || 0);
    else if (event.key === "Escape") type("");
    // Terms that complete an earlier text are not what the user means.
    else if (!found.stale.value || (words && place === 0)) choose(place);
  }

  return (
    <div class="term-box">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-expanded={open}
        aria-controls={id}
        aria-activedescendant={open ? `${id}-${place}` : undefined}
        autocomplete="off"
        placeholder={label}
        maxLength={100}
        value={typed.value}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <div id={id} class="popover" role="listbox" aria-busy={found.stale} hidden={!open}>
        {choices.map(({ row }, index) => (
          <>
            {index === choices.length - terms.length && <p class="quiet">{heading}</p>}
            <button
              id={`${id}-${index}`}
              type="button"
              class="row"
              role="option"
              tabIndex={-1}
              aria-selected={index === place}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(index)}
            >
              {row}
            </button>
          </>
        ))}
        {choices.length === 0 && !found.stale.value && <p class="quiet">No other term starts like that.</p>}
      </div>
    </div>
  );
}
