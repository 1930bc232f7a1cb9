import { Cart } from "../cart/Cart";
import { Differences } from "../compare/Differences";
import { comparing } from "../compare/sides";
import { Facts } from "../facts/Facts";
import { Mentions } from "../mentions/Mentions";
import { Results } from "../results/Results";
import { Substories } from "../substories/Substories";
import { Tracked } from "../tracking/Tracked";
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

export function Evidence() {
  const panes = comparing.value
    ? { ...PANES, substories: { name: "Differences", Pane: Differences } }
    : PANES;
  const { Pane } = panes[tab.value];
  return (
    <div class="evidence">
      <Tracked />
      <Cart />
      <nav class="tabs" aria-label="Evidence">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab.value}
            onClick={() => commit(set({ tab: each, page: 1 }))}
          >
            {panes[each].name}
          </button>
        ))}
      </nav>
      <Pane />
    </div>
  );
}
