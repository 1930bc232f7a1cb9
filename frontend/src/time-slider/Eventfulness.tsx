import { follow } from "../api/resource";
import type { EventfulPeriod } from "../api/types";
import { lengthOf, overlaps } from "../days/days";
import { formatPeriod } from "../days/format";
import { plural } from "../ui/numbers";
import { address } from "../view/answers";
import { commit } from "../view/store";
import { moveWindow } from "../view/view";
import type { Axis } from "./axis";

const eventfulness = follow<{ periods: EventfulPeriod[] }>(() => address("/eventfulness", {}));

const describe = (period: EventfulPeriod) =>
  `${formatPeriod(period)}: ${plural(period.edges, "bursting edge")} in ${plural(period.components, "part")}` +
  `, up to ${period.top_degree} at one term`;

/** A band along the slider, darker where more happens. A click moves the window onto that period. */
export function Eventfulness({ axis }: { axis: Axis }) {
  const periods = eventfulness.data.value?.periods.filter((period) => overlaps(period, axis.span));
  return (
    <div class="eventfulness" role="group" aria-label="Eventfulness">
      {periods?.map((period) => (
        <button
          key={period.from}
          type="button"
          tabIndex={-1}
          title={describe(period)}
          style={{
            left: `${axis.x(period.from)}px`,
            width: `${Math.max(2, lengthOf(period) * axis.dayWidth)}px`,
            // Squared, as the score is built from square roots and leaves few periods pale.
            "--share": `${Math.round(100 * period.score ** 2)}%`,
          }}
          onClick={() => commit(moveWindow(period))}
        />
      ))}
    </div>
  );
}
