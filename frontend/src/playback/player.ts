import { batch, computed, effect, signal } from "@preact/signals";
import type { Period } from "../api/types";
import { graphs } from "../graph/answers";
import { commit, moving, part, preview, story } from "../view/store";
import { moveWindow } from "../view/view";
import { rewound, stepped } from "./steps";

/** How long each graph stays, once it has come. */
const DWELL_MS = 1800;

const window = part("window");
/** The window that playback last moved to. Null while paused. */
const reached = signal<Period | null>(null);

export const playing = signal(false);
/** Where playback goes next. */
export const upcoming = computed(() => (playing.value ? stepped(window.value, 1, story.value) : null));

/** A run of playback is one gesture, and so one history entry. */
function show(next: Period) {
  batch(() => {
    preview(moveWindow(next));
    reached.value = window.value;
    playing.value = true;
  });
}

export const play = () => show(stepped(window.value, 1, story.value) ?? rewound(window.value, story.value));

export const pause = () => commit();

effect(() => {
  if (!playing.value) return;
  // Whatever else the user does to the view takes over from playback.
  if (!moving.value || window.value !== reached.value) playing.value = false;
  if (!playing.value || graphs.stale.value) return;
  const next = upcoming.value;
  const timer = setTimeout(() => (next ? show(next) : pause()), DWELL_MS);
  return () => clearTimeout(timer);
});
