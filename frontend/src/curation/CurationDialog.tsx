import { citation } from "../reader/citation";
import { Origin } from "../reader/Origin";
import { timelineTerms } from "../timeline/answers";
import { formatName } from "../timeline/breakpoints";
import { Failed } from "../ui/Failed";
import { Modal } from "../ui/Modal";
import { Notice } from "../ui/Notice";
import { Toast } from "../ui/Toast";
import { part, story } from "../view/store";
import { Adding } from "./Adding";
import { curate, curation, describe, dialogOpen, outcome, undo } from "./edits";
import { Note } from "./Note";
import type { Absent } from "./types";

const method = part("method");
const WAYS_BACK = { restore: "Restore", unpin: "Unpin" };

function show(open: boolean) {
  outcome.value = null;
  dialogOpen.value = open;
}

function Absentees({
  title,
  points,
  action,
}: {
  title: string;
  points: Absent[];
  action: keyof typeof WAYS_BACK;
}) {
  if (points.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul class="source-list">
        {points.map(({ date, quote, note }) => (
          <li key={date}>
            <div>
              <strong>{formatName(date)}</strong>
              {quote && (
                <>
                  <p class="prose" dir="auto">
                    {quote.text}
                  </p>
                  <p class="quiet">{citation(quote)}</p>
                  <Origin of={quote} />
                </>
              )}
              <Note text={note} />
            </div>
            <button type="button" class="button" onClick={() => curate({ action, date })}>
              {WAYS_BACK[action]}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Contents() {
  const { edits = [], removed = [], unquoted = [] } = curation.data.value ?? {};
  const subject = [story.value.scope, timelineTerms.value.join(" + ")].filter(Boolean);
  return (
    <div class="sources curation">
      <p class="quiet">
        These edits belong to the timeline of{" "}
        {subject.map((one) => `“${one}”`).join(" and ") || "the whole story"}. Each scope and each followed
        term has its own.
      </p>
      <Failed resource={curation} />
      <Notice text={outcome.value?.state === "failed" ? outcome.value.message : null} />
      <Adding />
      <Absentees title="Removed breakpoints" points={removed} action="restore" />
      <Absentees title="Pinned, but no article tells of it now" points={unquoted} action="unpin" />
      {edits.length > 0 && (
        <section aria-label="Your edits">
          <h2>Your edits</h2>
          <ul class="source-list">
            {edits.toReversed().map((edit) => (
              <li key={edit.id}>
                <span>{describe(edit)}</span>
                <button
                  type="button"
                  class="link"
                  aria-label={`Undo: ${describe(edit)}`}
                  onClick={() => undo(edit)}
                >
                  Undo
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export const CurateButton = () =>
  method.value ? null : (
    <button
      type="button"
      class="link"
      title="Add a breakpoint, restore one, or undo an edit"
      onClick={() => show(true)}
    >
      Add or restore
    </button>
  );

/** Once on a page: the dialog, or else the latest edit. */
export function CurationDialog() {
  const latest = dialogOpen.value ? null : outcome.value;
  const made = latest?.made;
  return (
    <>
      <Modal
        title="Curate the timeline"
        open={dialogOpen.value}
        onClose={() => dialogOpen.value && show(false)}
      >
        {dialogOpen.value && <Contents />}
      </Modal>
      {latest && <Toast {...latest} onUndo={made && (() => undo(made))} onDismiss={() => show(false)} />}
    </>
  );
}
