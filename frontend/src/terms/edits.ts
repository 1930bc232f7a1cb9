import { batch } from "@preact/signals";
import { messageOf, request } from "../api/client";
import type { Edit, EditAction, Edits, TermDetails } from "../api/types";
import { conceal } from "../graph/answers";
import type { Outcome } from "../ui/Toast";
import { ownApi } from "../view/answers";
import { amend, story, view } from "../view/store";
import { outcome } from "./outcome";
import { relabel } from "./relabel";

/** The label that some words now go by, or null if they are no term that is drawn. */
const labelOf = (words: string) =>
  request<TermDetails>(ownApi("/term", { label: words })).then(
    ({ label, hidden }) => (hidden ? null : label),
    () => null,
  );

/** Brings the view and every answer up to date together. `renamed` leads from old labels to new. */
async function adopt({ version }: Edits, renamed: Map<string, string>) {
  const { edge, track } = view.value;
  const drawn = [edge?.source, edge?.target, track, ...renamed.keys()].filter((term) => term != null);
  const labels = new Map(
    await Promise.all(drawn.map(async (term) => [term, await labelOf(renamed.get(term) ?? term)] as const)),
  );
  batch(() => {
    story.value = { ...story.value, version };
    amend(relabel((term) => (labels.has(term) ? (labels.get(term) ?? null) : term)));
  });
}

async function attempt(work: () => Promise<Omit<Outcome<Edit>, "state">>): Promise<boolean> {
  outcome.value = { state: "working", message: "Updating the story…" };
  try {
    outcome.value = { state: "done", ...(await work()) };
  } catch (error) {
    conceal(null);
    outcome.value = { state: "failed", message: messageOf(error) };
  }
  return outcome.value.state === "done";
}

/** Resolves to whether the edit was made. */
export const edit = (action: EditAction, term: string, other = "") =>
  attempt(async () => {
    if (action === "hide") conceal(term);
    const answer = await request<Edits>(ownApi("/edits"), "POST", { action, term, other });
    await adopt(answer, new Map(action === "rename" || action === "merge" ? [[term, other]] : []));
    const made = answer.edits.at(-1);
    return { message: made?.description ?? "", made };
  });

export const undo = ({ id, action, term, other, description }: Edit) =>
  attempt(async () => {
    const answer = await request<Edits>(ownApi(`/edits/${id}`), "DELETE");
    await adopt(answer, new Map(action === "rename" ? [[other, term]] : []));
    return { message: `Undone: ${description}` };
  });
