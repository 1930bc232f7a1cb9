import { signal } from "@preact/signals";
import { useCallback, useState } from "preact/hooks";
import { Modal } from "../ui/Modal";
import { story } from "../view/store";
import { Importer } from "./Importer";
import { useFileDrop } from "./use-file-drop";

export const adding = signal(false);

export function AddArticles() {
  const open = adding.value;
  const [files, setFiles] = useState<File[]>([]);
  const held = useFileDrop(
    useCallback((dropped) => {
      setFiles(dropped);
      adding.value = true;
    }, []),
  );
  const { name } = story.value;

  return (
    <>
      {held && <div class="drop-veil">Drop to add to {name}</div>}
      <Modal title={`Add articles to ${name}`} open={open} onClose={() => (adding.value = false)}>
        <Importer story={name} files={files} held={held} away={!open} onFiles={setFiles} />
      </Modal>
    </>
  );
}
