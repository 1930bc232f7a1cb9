import { batch, signal } from "@preact/signals";
import { sourcesPage } from "../sources/address";
import { outcome } from "../terms/outcome";
import { readView, writeView } from "../view/query-string";
import { amend, moving, story, storyIn, view } from "../view/store";
import { set } from "../view/view";
import { changed } from "./changes";
import type { StoryState } from "./types";

export const updating = signal(false);

/** A drag must keep its scale, and a term edit brings its own version along with new labels. */
const occupied = () => moving.value || outcome.value?.state === "working";

/** The version whose days and counts are shown. A term edit's version may hold new articles too. */
let described = story.value.version;

/** Shows the story's latest version in the same view, as far as its days still allow. */
export async function catchUp(state: StoryState): Promise<void> {
  const shown = story.value;
  updating.value = state.updating;
  if (state.version === null) return location.replace(sourcesPage(shown.name));
  if ((state.version === shown.version && state.version === described) || occupied()) return;
  const latest = await storyIn(shown);
  if (story.value !== shown || occupied()) return;
  described = latest.version;
  const { from, to } = view.value.window;
  batch(() => {
    story.value = latest;
    if (from < latest.from || to > latest.to)
      amend(set({ window: readView(writeView(view.value), latest).window }));
    changed();
  });
}
