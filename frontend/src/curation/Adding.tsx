import { useState } from "preact/hooks";
import type { Quote } from "../api/types";
import { contains, isDay } from "../days/days";
import { timeline } from "../timeline/answers";
import { formatName, nameOf } from "../timeline/breakpoints";
import { view } from "../view/store";
import { Candidates } from "./Candidates";
import { choiceOf, curate, dialogOpen } from "./edits";

export function Adding() {
  const [day, setDay] = useState(view.peek().window.from);
  const [words, setWords] = useState("");
  const isShown = timeline.data.value?.breakpoints.some((point) => nameOf(point) === day);
  const { period } = view.value;
  async function add(quote: Quote) {
    if (await curate({ action: isShown ? "swap" : "add", date: day, ...choiceOf(quote) }))
      dialogOpen.value = false;
  }
  return (
    <section aria-label="Add a breakpoint">
      <h2>Add a breakpoint</h2>
      <div class="adding">
        <label class="field">
          Day
          <input type="date" value={day} onInput={(event) => setDay(event.currentTarget.value)} />
        </label>
        <label class="field">
          Search all sentences (optional)
          <input
            type="search"
            placeholder="Words, then Enter"
            onChange={(event) => setWords(event.currentTarget.value.trim())}
            onInput={(event) => event.currentTarget.value === "" && setWords("")}
          />
        </label>
        <p class="quiet">
          {isShown
            ? `${formatName(day)} is in the timeline already. A sentence chosen here replaces its own.`
            : "Choose the sentence that should tell of it."}
        </p>
      </div>
      {period && isDay(day) && !contains(period, day) && (
        <p class="quiet">This day is outside the period that is shown. Zoom out to see it.</p>
      )}
      {isDay(day) && <Candidates date={day} words={words} onChoose={add} />}
    </section>
  );
}
