import { formatDay } from "../days/format";
import { plural } from "../ui/numbers";
import { commit, story } from "../view/store";
import { moveWindow } from "../view/view";

export function OddDates() {
  const days = story.value.odd_dates;
  if (days.length === 0) return null;
  return (
    <details class="odd-dates">
      <summary>{plural(days.length, "odd date")}</summary>
      <div class="popover">
        <p>Far from the rest of the story, and probably wrong. Pick one to see its articles.</p>
        {days.map((day) => (
          <button
            key={day}
            type="button"
            class="link"
            onClick={() => commit(moveWindow({ from: day, to: day }))}
          >
            {formatDay(day)}
          </button>
        ))}
      </div>
    </details>
  );
}
