import { useCallback, useRef, useState } from "preact/hooks";
import { request, storyApi } from "../api/client";
import type { Story } from "../api/types";
import { story } from "../view/store";
import { Importer } from "./Importer";
import { useFileDrop } from "./use-file-drop";

async function refreshStory() {
  story.value = await request<Story>(storyApi(story.value.name));
}

export function AddArticles() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [files, setFiles] = useState<File[]>([]);
  const held = useFileDrop(
    useCallback((dropped) => {
      setFiles(dropped);
      dialog.current?.showModal();
    }, []),
  );
  const { name } = story.value;

  return (
    <>
      <button type="button" class="button" onClick={() => dialog.current?.showModal()}>
        Add articles
      </button>
      {held && <div class="drop-veil">Drop to add to {name}</div>}
      <dialog ref={dialog} aria-label="Add articles">
        <header>
          <h2>Add articles to {name}</h2>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </header>
        <Importer story={name} files={files} held={held} onFiles={setFiles} onDone={refreshStory} />
      </dialog>
    </>
  );
}
