import { useEffect, useRef } from "preact/hooks";
import type { Breakpoint } from "../api/types";
import { formatDate, nameOf } from "../timeline/breakpoints";
import { Editor } from "./Editor";
import { editing, outcome } from "./edits";
import { Note } from "./Note";

/** The paper's method cannot be curated, and its breakpoints have no `pinned`. */
export function EditButton({ point }: { point: Breakpoint }) {
  const button = useRef<HTMLButtonElement>(null);
  // A breakpoint that has just been added shows where it went.
  useEffect(() => {
    const made = outcome.peek()?.made;
    if (made?.action === "add" && made.date === nameOf(point)) button.current?.focus();
  }, []);
  if (point.pinned === undefined) return null;
  const open = editing.value === nameOf(point);
  return (
    <button
      type="button"
      ref={button}
      class="citation curate"
      aria-label={`Edit ${formatDate(point)}`}
      aria-expanded={open}
      onClick={() => {
        editing.value = open ? null : nameOf(point);
      }}
    >
      Edit
    </button>
  );
}

export const Pinned = ({ point }: { point: Breakpoint }) =>
  point.pinned ? (
    <span class="pinned" title="You keep this breakpoint and its sentence">
      Pinned
    </span>
  ) : null;

/** What the user has added to a breakpoint, and its editor while that is open. */
export function Curated({ point }: { point: Breakpoint }) {
  return (
    <>
      {point.substituted && (
        <div class="quiet stand-in">
          The sentence that you chose is not among these articles. This one stands in.
        </div>
      )}
      <Note text={point.note} />
      {point.pinned !== undefined && editing.value === nameOf(point) && <Editor point={point} />}
    </>
  );
}
