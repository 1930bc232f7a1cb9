import { useEffect } from "preact/hooks";

const SHOWN_MS = 12_000;

/** How a change went. */
export interface Outcome<Edit> {
  state: "working" | "done" | "failed";
  message: string;
  /** The edit just made, which can be undone. */
  made?: Edit;
}

interface Props extends Omit<Outcome<never>, "made"> {
  onUndo?(): void;
  onDismiss(): void;
}

/** What has just been changed, with the way back. Only a success goes away by itself. */
export function Toast({ state, message, onUndo, onDismiss }: Props) {
  useEffect(() => {
    if (state !== "done") return;
    const timer = setTimeout(onDismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [state, message]);
  return (
    <div class="toast" role={state === "failed" ? "alert" : "status"} aria-busy={state === "working"}>
      {message}
      {onUndo && (
        <button type="button" class="link" disabled={state === "working"} onClick={onUndo}>
          Undo
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={onDismiss}>
        ×
      </button>
    </div>
  );
}
