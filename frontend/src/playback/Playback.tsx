import { useComputed } from "@preact/signals";
import { lengthOf } from "../days/days";
import { commit, story, view } from "../view/store";
import { moveWindow } from "../view/view";
import { pause, play, playing } from "./player";
import { stepped } from "./steps";

function Step({ direction, name, sign }: { direction: 1 | -1; name: string; sign: string }) {
  const next = () => stepped(view.value.window, direction, story.value);
  function step() {
    const window = next();
    if (window) commit(moveWindow(window));
  }
  return (
    <button type="button" aria-label={name} title={name} disabled={useComputed(() => !next())} onClick={step}>
      {sign}
    </button>
  );
}

export function Playback() {
  return (
    <div class="segmented playback" role="group" aria-label="Playback">
      <Step direction={-1} name="Step back" sign="‹" />
      <button
        type="button"
        class="play"
        disabled={lengthOf(story.value) === 1}
        onClick={playing.value ? pause : play}
      >
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <path d={playing.value ? "M1 0h3v10H1zM6 0h3v10H6z" : "M1 0l9 5-9 5z"} />
        </svg>
        {playing.value ? "Pause" : "Play"}
      </button>
      <Step direction={1} name="Step forward" sign="›" />
    </div>
  );
}
