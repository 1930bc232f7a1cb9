import { useState } from "preact/hooks";
import { storyPage } from "../api/client";
import { Modal } from "../ui/Modal";
import { story } from "../view/store";
import { Sources } from "./Sources";

export function SourcesDialog() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Sources
      </button>
      {open && (
        <Modal title={`Sources of ${story.value.name}`} open onClose={() => setOpen(false)}>
          <Sources
            story={{ ...story.value, ...story.value.whole }}
            pageOf={(name) => storyPage(name) + location.search}
          />
        </Modal>
      )}
    </>
  );
}
