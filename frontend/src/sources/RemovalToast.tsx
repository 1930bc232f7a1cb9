import { signal } from "@preact/signals";
import { Toast } from "../ui/Toast";
import { story } from "../view/store";
import { useWork } from "../work/use-work";
import { restore } from "./Removed";

/** The id of the article that was just removed. */
export const removed = signal<string | null>(null);

function dismiss() {
  removed.value = null;
}

function Removal({ id }: { id: string }) {
  const { status, busy, run } = useWork();
  const undo = () => run("Restoring", () => restore(story.value.name, id).then(dismiss));
  return (
    <Toast
      state={busy ? "working" : status.error ? "failed" : "done"}
      message={status.error ?? "Article removed. It can be restored under Sources."}
      onUndo={undo}
      onDismiss={dismiss}
    />
  );
}

export const RemovalToast = () => (removed.value ? <Removal key={removed.value} id={removed.value} /> : null);
