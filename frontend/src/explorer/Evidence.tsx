import { Cart } from "../cart/Cart";
import { Differences } from "../compare/Differences";
import { NotCompared } from "../compare/NotCompared";
import { comparing } from "../compare/sides";
import { Facts } from "../facts/Facts";
import { Mentions } from "../mentions/Mentions";
import { Results } from "../results/Results";
import { Substories } from "../substories/Substories";
import { Tracked } from "../tracking/Tracked";
import { itemFor } from "../ui/keys";
import { Skip } from "../ui/Skip";
import { commit, story, tab } from "../view/store";
import { set, TABS } from "../view/view";

function FactsIfAny() {
  const { has_facts, language_name } = story.value;
  if (has_facts) return <Facts />;
  return <p class="explanation">Facts are read from English only, and this story is in {language_name}.</p>;
}

const PANES = {
  substories: { name: "Sub-stories", Pane: Substories },
  articles: { name: "Articles", Pane: Results },
  mentions: { name: "Mentions", Pane: Mentions },
  facts: { name: "Facts", Pane: FactsIfAny },
};

function turn(event: KeyboardEvent) {
  const next = itemFor(event, "button", "row");
  next?.focus();
  next?.click();
}

export function Evidence() {
  const panes = comparing.value
    ? { ...PANES, substories: { name: "Differences", Pane: Differences } }
    : PANES;
  const { Pane } = panes[tab.value];
  return (
    <section id="evidence" class="evidence" aria-label="Evidence">
      <Skip to="timeline">Skip the evidence</Skip>
      <Tracked />
      <Cart />
      <div class="tabs" role="tablist" aria-label="Evidence" onKeyDown={turn}>
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            id={`tab-${each}`}
            role="tab"
            aria-selected={each === tab.value}
            aria-controls="tab-panel"
            tabIndex={each === tab.value ? 0 : -1}
            onClick={() => commit(set({ tab: each, page: 1 }))}
          >
            {panes[each].name}
          </button>
        ))}
      </div>
      <div id="tab-panel" class="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        {comparing.value && Pane !== Differences && <NotCompared />}
        <Pane />
      </div>
    </section>
  );
}
