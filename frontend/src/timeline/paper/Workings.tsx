import { useRef } from "preact/hooks";
import type { PaperTimeline, Period } from "../../api/types";
import { axisOf, ticksOf } from "../../time-slider/axis";
import { formatShare, plural } from "../../ui/numbers";
import { useSize } from "../../ui/use-size";
import { commit } from "../../view/store";
import { set } from "../../view/view";
import { paper } from "../answers";
import { Activeness } from "./Activeness";
import { Themes } from "./Themes";
import { Variation } from "./Variation";

function NullStates({ levels }: Pick<PaperTimeline, "levels">) {
  const chosen = levels.filter((level) => level.null).length;
  return (
    <select
      aria-label="Null states"
      onChange={(event) => commit(set({ nullStates: event.currentTarget.selectedIndex, length: null }))}
    >
      {levels.map((_, count) => (
        <option key={count} selected={count === chosen}>
          {plural(count, "null state")}
        </option>
      ))}
    </select>
  );
}

/** Each chart draws in pixels across and from 0 to 1 down, and is stretched to its height. */
const chartsOf = ({ levels, null_share }: PaperTimeline) => [
  {
    Chart: Activeness,
    name: "Activeness",
    key: (
      <>
        Levels 1 to {levels.length}. Faint intervals ({formatShare(null_share)}) are null, and skipped.{" "}
        <NullStates levels={levels} />
      </>
    ),
  },
  {
    Chart: Themes,
    name: "Theme strengths",
    key: "Each interval has its own themes. Point at one for its words.",
  },
  {
    Chart: Variation,
    name: "Variation",
    key: "How far the themes shift from the day before. Dots are breakpoints.",
  },
];

function Charts({ run, span }: { run: PaperTimeline; span: Period }) {
  const element = useRef<HTMLElement>(null);
  const width = useSize(element)?.width ?? 1;
  const axis = axisOf(span, width);
  return (
    <section class="workings" aria-label="The paper’s method, step by step" ref={element}>
      {chartsOf(run).map(({ Chart, name, key }) => (
        <figure key={name}>
          <figcaption>
            <strong>{name}</strong> {key}
          </figcaption>
          <svg role="img" aria-label={name} viewBox={`0 0 ${width} 1`} preserveAspectRatio="none">
            <Chart run={run} axis={axis} />
          </svg>
        </figure>
      ))}
      <div class="ticks">
        {ticksOf(axis).map(({ day, text }) => (
          <span key={day} style={{ left: `${axis.x(day)}px` }}>
            {text}
          </span>
        ))}
      </div>
    </section>
  );
}

/** The steps by which the paper's method came to its breakpoints, while that method is on. */
export function Workings(span: Period) {
  return paper.value?.intervals.length ? <Charts run={paper.value} span={span} /> : null;
}
