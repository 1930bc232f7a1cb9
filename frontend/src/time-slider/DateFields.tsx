import { useLayoutEffect, useState } from "preact/hooks";
import type { Period } from "../api/types";
import { contains, isDay, overlaps, trim } from "../days/days";
import { formatPeriod } from "../days/format";
import { commit, story } from "../view/store";
import { type Change, moveWindow } from "../view/view";

function problemWith(typed: Period, bounds: Period): string | null {
  if (!isDay(typed.from) || !isDay(typed.to)) return "Type a whole date.";
  if (typed.from > typed.to) return "The start is after the end.";
  return overlaps(typed, bounds) ? null : `The story covers ${formatPeriod(bounds)}.`;
}

interface Props {
  window: Period;
  move?(to: Period): Change;
  /** Ends the fields' names. */
  of?: string;
}

export function DateFields({ window, move = moveWindow, of = "" }: Props) {
  const [draft, setDraft] = useState<Period | null>(null);
  useLayoutEffect(() => setDraft(null), [window]);
  const bounds = story.value;
  const typed = draft ?? window;
  const problem = draft && problemWith(draft, bounds);

  // Half-typed dates are often outside the story, so those apply only once the typing is over.
  function type(next: Period) {
    setDraft(next);
    const within = contains(bounds, next.from) && contains(bounds, next.to);
    if (within && !problemWith(next, bounds)) commit(move(next));
  }
  function finish() {
    if (draft && !problem) commit(move(trim(draft, bounds)));
  }

  const field = (end: keyof Period, name: string) => (
    <input
      type="date"
      aria-label={name + of}
      aria-invalid={problem !== null}
      max="9999-12-31"
      value={typed[end]}
      onInput={(event) => type({ ...typed, [end]: event.currentTarget.value })}
      onBlur={finish}
      onKeyDown={(event) => event.key === "Enter" && finish()}
    />
  );

  return (
    <div class="date-fields">
      {field("from", "First day")}
      <span class="quiet">to</span>
      {field("to", "Last day")}
      {problem && (
        <span class="problem" role="alert">
          {problem}
        </span>
      )}
    </div>
  );
}
