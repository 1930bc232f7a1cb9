import type { FactPeriod } from "../api/types";
import { formatPeriod } from "../days/format";
import { plural } from "../ui/numbers";
import { commit } from "../view/store";
import { moveWindow } from "../view/view";
import { FactList } from "./FactList";

export function Overview({ periods }: { periods: FactPeriod[] }) {
  return periods
    .filter(({ facts }) => facts.length > 0)
    .map((period) => (
      <section key={period.from} class="fact-period">
        <h3>
          <button type="button" title="Move the window here" onClick={() => commit(moveWindow(period))}>
            {formatPeriod(period)}
          </button>
          <span class="quiet">{plural(period.articles, "article")}</span>
        </h3>
        <FactList facts={period.facts} />
      </section>
    ));
}
