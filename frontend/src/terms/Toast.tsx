import { useEffect } from "preact/hooks";
import { editor } from "./editor";
import { outcome, undo } from "./edits";

const SHOWN_MS = 12_000;

function dismiss() {
  outcome.value = null;
}

/** The latest edit, with the way back. The Terms dialog says the same itself while it is open. */
export function Toast() {
  const shown = editor.value ? null : outcome.value;
  useEffect(() => {
    if (shown?.state !== "done") return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const { state, message, made } = shown;
  return (
    <div class="toast" role={state === "failed" ? "alert" : "status"} aria-busy={state === "working"}>
      {message}
      {made && (
        <button type="button" class="link" onClick={() => undo(made)}>
          Undo
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}
