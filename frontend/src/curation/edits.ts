import { computed, signal } from "@preact/signals";
import { messageOf, request } from "../api/client";
import { follow } from "../api/resource";
import type { Quote } from "../api/types";
import { timeline, timelineTerms } from "../timeline/answers";
import { formatName } from "../timeline/breakpoints";
import type { Outcome } from "../ui/Toast";
import { address } from "../view/answers";
import type { Curation, Edit, NewEdit } from "./types";

export const outcome = signal<Outcome<Edit> | null>(null);

/** The date of the breakpoint whose editor is open. */
export const editing = signal<string | null>(null);
export const dialogOpen = signal(false);

/** An address of the timeline that is shown, whose scope and thread its edits belong to. */
export const ofTimeline = (path: string, query = {}) =>
  address(`/timeline${path}`, { term: timelineTerms.value, ...query });

export const curation = follow<Curation>(() => (dialogOpen.value ? ofTimeline("/edits") : null));

export const describe = ({ description, date }: Edit) => description.replace(date, formatName(date));
export const choiceOf = (quote?: Quote) => quote && { article: quote.article, sentence: quote.text };

let busy = false;

/** One at a time, so that a double click makes one edit. Resolves to whether it was made. */
async function attempt(work: () => Promise<Omit<Outcome<Edit>, "state">>): Promise<boolean> {
  if (busy) return false;
  busy = true;
  try {
    outcome.value = { state: "done", ...(await work()) };
  } catch (error) {
    outcome.value = { state: "failed", message: messageOf(error) };
  }
  busy = false;
  timeline.reload();
  curation.reload();
  return outcome.value.state === "done";
}

export const curate = (edit: NewEdit) =>
  attempt(async () => {
    const made = (await request<Curation>(ofTimeline("/edits"), "POST", edit)).edits.at(-1);
    return { message: made ? describe(made) : "", made };
  });

export const undo = (edit: Edit) =>
  attempt(async () => {
    await request(ofTimeline(`/edits/${edit.id}`), "DELETE");
    return { message: `Undone: ${describe(edit)}` };
  });

// A toast must not offer to undo an edit of a timeline that is no longer shown.
computed(() => ofTimeline("")).subscribe(() => {
  outcome.value = null;
});

// Nor may a draft be saved to another timeline. A new version of the same one keeps it.
computed(() => ofTimeline("").split("#")[0]).subscribe(() => {
  editing.value = null;
});
