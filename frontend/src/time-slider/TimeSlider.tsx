import { lengthOf, periodAt } from "../days/days";
import { Playback } from "../playback/Playback";
import { Workings } from "../timeline/paper/Workings";
import { plural } from "../ui/numbers";
import { commit, part, story } from "../view/store";
import { moveWindow } from "../view/view";
import { DateFields } from "./DateFields";
import { OddDates } from "./OddDates";
import { Track } from "./Track";
import { MONTH, spanFor, WEEK } from "./windows";

const current = part("window");

export function TimeSlider() {
  const window = current.value;
  const span = spanFor(window, story.value);
  const days = lengthOf(window);
  const whole = lengthOf(span);
  const presets = Object.entries({ Day: 1, Week: WEEK, Month: MONTH, All: whole });
  // From the whole story, a shorter window is most use where the story is busiest.
  const start = days === whole ? story.value.opening.from : window.from;

  return (
    <section id="time" class="time-slider" aria-label="Time">
      <div class="time-controls">
        <Playback />
        <div class="segmented" role="group" aria-label="Window length">
          {presets.map(([name, length]) => (
            <button
              key={name}
              type="button"
              aria-pressed={length === days}
              disabled={length > whole}
              onClick={() => commit(moveWindow(periodAt(start, length, span)))}
            >
              {name}
            </button>
          ))}
        </div>
        <DateFields window={window} />
        <span class="quiet">{plural(days, "day")}</span>
        <OddDates />
      </div>
      <Track window={window} />
      <Workings {...span} />
    </section>
  );
}
