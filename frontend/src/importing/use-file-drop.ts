import { useEffect, useState } from "preact/hooks";
import { droppedFiles } from "./files";

/** Takes files and folders dropped anywhere on the page. Says whether some are being held over it. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function listen(type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void) {
      const filesOnly = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      addEventListener(type, filesOnly, { signal: listening.signal });
    }
    listen("dragover", () => setHeld(true));
    listen("dragleave", (event) => setHeld(event.relatedTarget !== null));
    listen("drop", (event) => {
      setHeld(false);
      if (event.dataTransfer) void droppedFiles(event.dataTransfer.items).then(onDrop);
    });
    return () => listening.abort();
  }, [onDrop]);
  return held;
}
