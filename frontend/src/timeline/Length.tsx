import { clamp } from "../ui/numbers";
import { commit, part, preview } from "../view/store";
import { MOST_BREAKPOINTS, set } from "../view/view";
import { timeline } from "./answers";

const STEP = 3;
const length = part("length");

export function Length() {
  const answer = timeline.data.value;
  if (!answer?.breakpoints.length) return null;
  const most = Math.min(answer.available, Math.max(MOST_BREAKPOINTS, answer.breakpoints.length));
  const asked = Math.min(length.value ?? answer.breakpoints.length, most);
  const ask = (count: number) => set({ length: clamp(count, 1, Math.min(most, MOST_BREAKPOINTS)) });
  return (
    <div class="timeline-length">
      <button
        type="button"
        class="link"
        aria-label="Fewer breakpoints"
        disabled={asked <= 1}
        onClick={() => commit(ask(asked - STEP))}
      >
        Fewer
      </button>
      <input
        type="range"
        aria-label="Number of breakpoints"
        min={1}
        max={most}
        value={asked}
        onInput={(event) => preview(ask(event.currentTarget.valueAsNumber))}
        onChange={() => commit()}
        onPointerUp={() => commit()}
      />
      <button
        type="button"
        class="link"
        aria-label="More breakpoints"
        disabled={asked >= Math.min(most, MOST_BREAKPOINTS)}
        onClick={() => commit(ask(asked + STEP))}
      >
        More
      </button>
    </div>
  );
}
