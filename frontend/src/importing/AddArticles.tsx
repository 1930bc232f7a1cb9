import { useCallback, useState } from "preact/hooks";
import { Modal } from "../ui/Modal";
import { story } from "../view/store";
import { Importer } from "./Importer";
import { useFileDrop } from "./use-file-drop";

export function AddArticles() {
  const [open, setOpen] = useState(false);
  const [files, setFiles] = useState<File[]>([]);
  const held = useFileDrop(
    useCallback((dropped) => {
      setFiles(dropped);
      setOpen(true);
    }, []),
  );
  const { name } = story.value;

  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Add articles
      </button>
      {held && <div class="drop-veil">Drop to add to {name}</div>}
      <Modal title={`Add articles to ${name}`} open={open} onClose={() => setOpen(false)}>
        <Importer story={name} files={files} held={held} away={!open} onFiles={setFiles} />
      </Modal>
    </>
  );
}
