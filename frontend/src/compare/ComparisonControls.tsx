import { follow } from "../api/resource";
import { DateFields } from "../time-slider/DateFields";
import { spanFor } from "../time-slider/windows";
import { Segmented } from "../ui/Segmented";
import { address } from "../view/answers";
import { commit, story, view } from "../view/store";
import { type Lean, set } from "../view/view";
import { OutletPicker } from "./OutletPicker";
import { compareOutlets, comparePeriods, comparing, moveVersus } from "./sides";
import type { Outlet, Verdict } from "./types";
import { SIDES } from "./words";

const coverage = follow<{ outlets: Outlet[] }>(() => (comparing.value ? address("/coverage", {}) : null));

function Key({ verdicts, dashed, children }: { verdicts: Verdict[]; dashed?: boolean; children: string }) {
  return (
    <span>
      {verdicts.map((verdict) => (
        <svg key={verdict} width={16} height={6} aria-hidden="true">
          <path d="M0 3H16" class={dashed ? "doubtful" : undefined} style={{ stroke: `var(--${verdict})` }} />
        </svg>
      ))}
      {children}
    </span>
  );
}

export function ComparisonControls() {
  const { window, versus, side } = view.value;
  const known = coverage.data.value?.outlets.filter(({ name }) => name) ?? [];
  const [largest, another] = known;

  function choose(kind: "periods" | "outlets") {
    if (kind === "periods" && !versus) commit(comparePeriods(story.value));
    // Outlets differ over a story, and a few days hold too little of each.
    if (kind === "outlets" && versus && largest)
      commit(compareOutlets(largest.name, spanFor(window, story.value)));
  }

  return (
    <footer class="comparison-controls">
      <div>
        {(another || !versus) && (
          <Segmented
            label="What to compare"
            options={[
              ["periods", "Periods"],
              ["outlets", "Outlets"],
            ]}
            chosen={versus ? "periods" : "outlets"}
            onChoose={choose}
          />
        )}
        {versus ? (
          <DateFields window={versus} move={moveVersus} of=" of the second period" />
        ) : (
          SIDES.map((key) => <OutletPicker key={key} side={key} known={known} />)
        )}
      </div>
      <div class="showing">
        <span class="quiet">Show</span>
        <Segmented<Lean | null>
          label="Show"
          options={[
            [null, "All"],
            ["a", "First"],
            ["b", "Second"],
            ["both", "Shared"],
          ]}
          chosen={side}
          onChoose={(chosen) => commit(set({ side: chosen, edge: null }))}
        />
      </div>
      <div class="legend" role="group" aria-label="Legend">
        <p>
          <Key verdicts={["only_a", "only_b"]}>only in one</Key>
          <Key verdicts={["more_a", "more_b"]}>more in one</Key>
          <Key verdicts={["both"]}>in both</Key>
          <Key verdicts={["both"]} dashed>
            may be chance
          </Key>
          <span>
            <span class="wedge" />
            share of articles
          </span>
        </p>
      </div>
    </footer>
  );
}
