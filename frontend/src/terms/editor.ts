import { signal } from "@preact/signals";
import { follow } from "../api/resource";
import type { EditAction, Edits, TermDetails } from "../api/types";
import { address, wholeAddress } from "../view/answers";
import { edit } from "./edits";
import { outcome } from "./outcome";

/** The Terms dialog, while it is open. With an `errand` it was opened for that one edit. */
export const editor = signal<{ term: string | null; errand?: EditAction } | null>(null);

export function openEditor(term: string | null, errand?: EditAction): void {
  outcome.value = null;
  editor.value = { term, errand };
}

export function closeEditor(): void {
  editor.value = null;
}

export const edits = follow<Edits>(() => editor.value && wholeAddress("/edits", {}));

export const edited = follow<TermDetails>(() => {
  const label = editor.value?.term;
  return label ? address("/term", { label }) : null;
});

/** Makes an edit from the dialog, which then shows the term `next`, or closes if its errand is done. */
export async function apply(action: EditAction, term: string, other: string, next: string | null) {
  const made = await edit(action, term, other);
  if (made && editor.value) editor.value = editor.value.errand ? null : { term: next };
  return made;
}
