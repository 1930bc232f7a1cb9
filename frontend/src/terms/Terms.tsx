import { useRef } from "preact/hooks";
import type { Edit } from "../api/types";
import { Failed } from "../ui/Failed";
import { useModal } from "../ui/Modal";
import { closeEditor, edited, editor, edits, openEditor } from "./editor";
import { undo } from "./edits";
import { outcome } from "./outcome";
import { TermEditor } from "./TermEditor";
import { TermList } from "./TermList";

function takeBack(edit: Edit) {
  // The chosen term may not outlive the edit.
  openEditor(null);
  void undo(edit);
}

function History() {
  const made = edits.data.value?.edits ?? [];
  return (
    <section class="edit-history" aria-label="Your edits" aria-busy={edits.stale}>
      <h3>Your edits</h3>
      <Failed resource={edits} />
      {made.length === 0 && (
        <p class="quiet">None yet. Edits are kept with the story, and each can be undone.</p>
      )}
      <ol>
        {made.toReversed().map((edit) => (
          <li key={edit.id}>
            {edit.description}
            <button type="button" class="link" onClick={() => takeBack(edit)}>
              Undo
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Dialog() {
  const element = useRef<HTMLDialogElement>(null);
  useModal(element, true);
  const [term, latest] = [edited.data.value, outcome.value];
  return (
    <dialog ref={element} class="terms" aria-label="Terms" onClose={closeEditor}>
      <header>
        <h2>Terms</h2>
        <p class={latest?.state === "failed" ? "notice" : "quiet"} role="status">
          {latest?.message}
        </p>
        <button type="button" class="button" onClick={() => element.current?.close()}>
          Close
        </button>
      </header>
      <TermList />
      <div class="term-side" inert={latest?.state === "working"} aria-busy={latest?.state === "working"}>
        {term ? (
          <TermEditor key={term.label} term={term} />
        ) : (
          <p class="explanation">Choose a term to hide, rename, merge or split it.</p>
        )}
        <History />
      </div>
    </dialog>
  );
}

export function Terms() {
  return editor.value && <Dialog />;
}
