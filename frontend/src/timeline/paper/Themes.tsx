import type { PaperInterval, PaperTimeline } from "../../api/types";
import { formatPeriod } from "../../days/format";
import type { Axis } from "../../time-slider/axis";

const WORDS = 6;
const HUES = 7;

/** One column a day. Each interval has themes of its own, so a colour means one theme only within it. */
function Stack({ interval, axis }: { interval: PaperInterval; axis: Axis }) {
  const { days, themes } = interval;
  const width = Math.max(1, axis.dayWidth);
  return themes.map(({ words, background, strengths }, index) => {
    const columns = days.map((date, day) => {
      const below = themes.slice(0, index).reduce((sum, theme) => sum + (theme.strengths[day] ?? 0), 0);
      return `M${axis.x(date)} ${1 - below}v${-(strengths[day] ?? 0)}h${width}V${1 - below}z`;
    });
    return (
      <path
        key={index}
        class={background ? "background" : "theme"}
        d={columns.join("")}
        style={{ "--turn": (index * 3) / HUES }}
      >
        <title>{`${formatPeriod(interval)}: ${background ? "background words" : words.slice(0, WORDS).join(", ")}`}</title>
      </path>
    );
  });
}

export function Themes({ run, axis }: { run: PaperTimeline; axis: Axis }) {
  return run.intervals.map((interval) => <Stack key={interval.from} interval={interval} axis={axis} />);
}
