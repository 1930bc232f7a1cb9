import { Cart } from "../cart/Cart";
import { Facts } from "../facts/Facts";
import { Results } from "../results/Results";
import { Substories } from "../substories/Substories";
import { Tracked } from "../tracking/Tracked";
import { commit, tab } from "../view/store";
import { set, TABS } from "../view/view";

const PANES = {
  substories: { name: "Sub-stories", Pane: Substories },
  articles: { name: "Articles", Pane: Results },
  facts: { name: "Facts", Pane: Facts },
};

export function Evidence() {
  const { Pane } = PANES[tab.value];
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
            onClick={() => commit(set({ tab: each }))}
          >
            {PANES[each].name}
          </button>
        ))}
      </nav>
      <Pane />
    </div>
  );
}
