import { useEffect } from "preact/hooks";

const SHOWN_MS = 12_000;

interface Props {
  state: "working" | "done" | "failed";
  message: string;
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
