import { effect, signal } from "@preact/signals";
import { follow } from "../api/resource";
import { wholeAddress } from "../view/answers";
import { story } from "../view/store";
import { markBeforeVisit, noteSeen, noteShown } from "./marks";
import type { Additions } from "./types";

/** Articles with a higher mark are new. */
export const seen = signal(markBeforeVisit(story.value.name, story.value.mark));

effect(() => {
  noteShown(story.value.name, story.value.mark);
  noteSeen(story.value.name, seen.value);
});

export const additions = follow<Additions>(() =>
  story.value.mark > seen.value ? wholeAddress("/new", { since: seen.value }) : null,
);

export function markAsSeen(): void {
  seen.value = story.value.mark;
}
