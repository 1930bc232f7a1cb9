import { effect } from "@preact/signals";
import type { Period } from "../api/types";
import { comparing } from "../compare/sides";
import { addDays, contains, dayNumber } from "../days/days";
import { upcoming } from "../playback/player";
import { captioned, captionsAddress } from "../substories/answers";
import { address } from "../view/answers";
import { moving, part, story } from "../view/store";
import { graphQuery, graphs } from "./answers";

/** A drag by longer steps would outrun the server. */
const LONGEST_STEP = 8;
/** A wrong guess holds up the right request for as long as one graph takes. */
const QUICK_MS = 30;
/** Leaves the processors to the graph that has just come, until it is painted or has come to rest. */
const PAINTING_MS = 15;
const GLIDING_MS = 900;

const window = part("window");
let before = window.peek();

function daysAhead(step: number): number {
  if (step === 0 || step > LONGEST_STEP) return 0;
  if (graphs.milliseconds() < QUICK_MS) return step + LONGEST_STEP;
  return step === 1 ? 1 : 0;
}

/** A window that is being dragged is likely to go on the same way, by about as many days. */
function further(last: Period, now: Period): Period[] {
  const start = dayNumber(now.from) - dayNumber(last.from);
  const end = dayNumber(now.to) - dayNumber(last.to);
  const step = Math.max(Math.abs(start), Math.abs(end));
  return Array.from({ length: daysAhead(step) }, (_, day) => ({
    from: addDays(now.from, Math.sign(start) * (day + 1)),
    to: addDays(now.to, Math.sign(end) * (day + 1)),
  })).filter(({ from, to }) => from <= to && contains(story.value, from) && contains(story.value, to));
}

effect(() => {
  if (graphs.stale.value) return;
  const [last, now, next] = [before, window.value, upcoming.value];
  before = now;
  const windows = comparing.value || !moving.value ? [] : next ? [next] : further(last, now);
  const urls = windows.map((each) => address("/graph", { ...graphQuery(), ...each }));
  // Captions that came during the glide would make it stutter.
  const captions = next && captionsAddress(next);
  function askAhead() {
    graphs.foresee(urls);
    captioned.foresee(captions ? [captions] : []);
  }
  const timer = setTimeout(askAhead, next ? GLIDING_MS : PAINTING_MS);
  return () => clearTimeout(timer);
});
