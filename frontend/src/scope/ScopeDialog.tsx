import { Modal } from "../ui/Modal";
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
        class="button"
        title="Keep to some of the articles, or to what was known on a day"
        onClick={() => (editing.value = true)}
      >
        Scope
      </button>
      {editing.value && (
        <Modal title="Which articles?" open onClose={close}>
          <ScopeEditor onDone={close} />
        </Modal>
      )}
    </>
  );
}
