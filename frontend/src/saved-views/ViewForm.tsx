import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_NOTE_LENGTH } from "../curation/Note";

const MAX_NAME_LENGTH = 100;

export interface Wording {
  name: string;
  note: string;
}

interface Props extends Wording {
  action: string;
  onSave(wording: Wording): void;
  onCancel?(): void;
}

export function ViewForm({ name, note, action, onSave, onCancel }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (onCancel) field.current?.focus();
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    const written = new FormData(event.currentTarget as HTMLFormElement);
    onSave({ name: String(written.get("name")), note: String(written.get("note")) });
  }
  return (
    <form class="view-form" onSubmit={submit}>
      <label class="field">
        Name
        <input
          ref={field}
          type="text"
          name="name"
          dir="auto"
          required
          maxLength={MAX_NAME_LENGTH}
          defaultValue={name}
        />
      </label>
      <label class="field">
        Your note (optional)
        <textarea name="note" rows={2} dir="auto" maxLength={MAX_NOTE_LENGTH} defaultValue={note} />
      </label>
      <div class="choices">
        <button type="submit" class="button primary">
          {action}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
