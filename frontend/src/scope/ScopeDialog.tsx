import { Modal } from "../ui/Modal";
import { story } from "../view/store";
import { ScopeEditor } from "./ScopeEditor";
import { editing } from "./scoping";

export function ScopeDialog() {
  const close = () => {
    editing.value = false;
  };
  return (
    <>
      <button
        type="button"
        class={story.value.scope || story.value.as_of ? "tool engaged" : "tool"}
        aria-haspopup="dialog"
        title="Keep to some of the articles, or to what was known on a day"
        onClick={() => (editing.value = true)}
      >
        Scope
      </button>
      {editing.value && (
        <Modal title="Scope: which articles?" open onClose={close}>
          <ScopeEditor onDone={close} />
        </Modal>
      )}
    </>
  );
}
