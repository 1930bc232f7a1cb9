import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Breakpoint } from "../api/types";
import { nameOf } from "../timeline/breakpoints";
import { Candidates } from "./Candidates";
import { choiceOf, curate, editing } from "./edits";
import { MAX_NOTE_LENGTH } from "./Note";
import type { NewEdit } from "./types";

type Part = "note" | "swap";

function NoteForm({ note, onSave }: { note: string; onSave(note: string): void }) {
  const [text, setText] = useState(note);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSave(text);
      }}
    >
      <label class="field">
        Your note
        <textarea
          ref={field}
          rows={3}
          dir="auto"
          maxLength={MAX_NOTE_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="choices">
        <button type="submit" class="button primary" disabled={text.trim() === note}>
          Save note
        </button>
        {note && (
          <button type="button" class="button" onClick={() => onSave("")}>
            Delete note
          </button>
        )}
      </div>
    </form>
  );
}

/** What can be done to one breakpoint. */
export function Editor({ point }: { point: Breakpoint }) {
  const [part, setPart] = useState<Part | null>(null);
  const panel = useRef<HTMLFieldSetElement>(null);
  const [shown] = point.summary;
  useLayoutEffect(() => panel.current?.querySelector("button")?.focus(), []);

  /** The keyboard stays with this breakpoint, or goes to a neighbour if this one is leaving. */
  function close(leaving = false) {
    const own = panel.current?.closest("li");
    const entry = leaving ? (own?.nextElementSibling ?? own?.previousElementSibling) : own;
    entry?.querySelector<HTMLElement>(".curate")?.focus();
    editing.value = null;
  }
  async function make(action: NewEdit["action"], more: Partial<NewEdit> = {}) {
    if (await curate({ action, date: nameOf(point), ...more })) close(action === "remove");
  }
  function press(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  }
  const opener = (own: Part, name: string, title: string) => (
    <button
      type="button"
      class="button"
      title={title}
      aria-expanded={part === own}
      onClick={() => setPart(part === own ? null : own)}
    >
      {name}
    </button>
  );

  return (
    <fieldset ref={panel} class="point-editor" aria-label="Edit this breakpoint" onKeyDown={press}>
      <div class="choices">
        <button
          type="button"
          class="button"
          title={point.pinned ? "Leave it to the ranking again" : "Keep it, with this sentence"}
          onClick={() => (point.pinned ? make("unpin") : make("pin", choiceOf(shown)))}
        >
          {point.pinned ? "Unpin" : "Pin"}
        </button>
        {opener("note", "Note", "Write in your own words")}
        {opener("swap", "Swap", "Choose another sentence")}
        <button type="button" class="button" onClick={() => make("remove")}>
          Remove
        </button>
      </div>
      {part === "note" && (
        <NoteForm note={point.note ?? ""} onSave={(note) => make("note", { note, ...choiceOf(shown) })} />
      )}
      {part === "swap" && (
        <Candidates
          date={nameOf(point)}
          except={shown?.text}
          onChoose={(quote) => make("swap", choiceOf(quote))}
        />
      )}
    </fieldset>
  );
}
