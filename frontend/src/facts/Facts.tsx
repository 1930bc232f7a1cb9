import type { FactAnswer } from "../api/types";
import { Failed } from "../ui/Failed";
import { plural } from "../ui/numbers";
import { Segmented } from "../ui/Segmented";
import { Waiting } from "../ui/Waiting";
import { amend, commit, part } from "../view/store";
import { set, UNITS } from "../view/view";
import { facts } from "./answers";
import { FactList } from "./FactList";
import { Overview } from "./Overview";

const find = part("find");
const by = part("by");
const cart = part("cart");

function Controls() {
  return (
    <div class="fact-controls">
      <input
        type="search"
        aria-label="Search the facts"
        placeholder="Search the facts"
        maxLength={100}
        value={find.value}
        onInput={(event) => amend(set({ find: event.currentTarget.value }))}
      />
      <div class="field-row">
        <Segmented
          label="Facts of"
          options={[
            [false, "This window"],
            [true, "Whole story"],
          ]}
          chosen={by.value !== null}
          onChoose={(whole) => commit(set({ by: whole ? "week" : null }))}
        />
        {by.value && !find.value.trim() && (
          <select
            aria-label="Period"
            value={by.value}
            onChange={(event) => commit(set({ by: UNITS[event.currentTarget.selectedIndex] }))}
          >
            {UNITS.map((unit) => (
              <option key={unit} value={unit}>
                By {unit}
              </option>
            ))}
          </select>
        )}
      </div>
    </div>
  );
}

function Status({ answer }: { answer: FactAnswer }) {
  const shown = "periods" in answer ? answer.periods.flatMap((period) => period.facts) : answer.facts;
  const where = by.value ? "story" : "window";
  if (answer.pending > 0) {
    return <>Still reading, {Math.floor(100 * (1 - answer.pending))}% done.</>;
  }
  if ("total" in answer) {
    if (answer.total === 0) return <>No fact from this {where}’s headlines and leads has these words.</>;
    const best = shown.length < answer.total ? `The best ${shown.length} of ` : "";
    return <>{`${best}${plural(answer.total, "fact")} from this ${where}’s headlines and leads`}</>;
  }
  if (shown.length === 0) return <>No sentence in this {where} yields a fact that can be read alone.</>;
  const reach = cart.value.length > 0 ? ` of this ${where}, whatever the cart holds` : "";
  return <>{`${plural(shown.length, "fact")}${reach}. Click one to read its sentence.`}</>;
}

export function Facts() {
  const answer = facts.data.value;
  return (
    <>
      <Controls />
      <section class="pane facts" aria-label="Facts" aria-busy={facts.stale} key={by.value}>
        <Failed resource={facts} />
        <Waiting resource={facts}>Reading</Waiting>
        {answer && (
          <p class="quiet" role="status">
            <Status answer={answer} />
          </p>
        )}
        {answer &&
          ("periods" in answer ? <Overview periods={answer.periods} /> : <FactList facts={answer.facts} />)}
      </section>
    </>
  );
}
