import { Toast as Shown } from "../ui/Toast";
import { editor } from "./editor";
import { undo } from "./edits";
import { outcome } from "./outcome";

function dismiss() {
  outcome.value = null;
}

/** The latest edit, with the way back. The Terms dialog says the same itself while it is open. */
export function Toast() {
  if (editor.value || !outcome.value) return null;
  const { state, message, made } = outcome.value;
  return <Shown state={state} message={message} onUndo={made && (() => undo(made))} onDismiss={dismiss} />;
}
