import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Job } from "../api/types";
import { ImportError } from "./ImportError";
import { type DateOrder, upload } from "./jobs";
import { ProgressBar } from "./ProgressBar";
import { Report } from "./Report";
import { useJob } from "./use-job";

interface Props {
  story: string;
  files: File[];
  /** Whether files are being held over the page. */
  held: boolean;
  onFiles(files: File[]): void;
  onDone(job: Job): void;
  /** Fields to show beside the Import button. */
  children?: ComponentChildren;
}

export function Importer({ story, files, held, onFiles, onDone, children }: Props) {
  const { status, run, clear } = useJob((job) => {
    onFiles([]);
    onDone(job);
  });
  const busy = status.progress !== undefined;
  const send = (order: DateOrder | null) => run((tell) => upload(story, files, order, tell));

  useLayoutEffect(() => {
    if (files.length > 0 && !busy) clear();
  }, [files]);

  function pick(input: HTMLInputElement) {
    onFiles([...(input.files ?? [])]);
    // Or else picking the same file again, once it is mended, would do nothing.
    input.value = "";
  }
  function submit(event: Event) {
    event.preventDefault();
    void send(null);
  }

  return (
    <form class="importer" onSubmit={submit}>
      <label class={held ? "drop-zone held" : "drop-zone"}>
        <input type="file" multiple disabled={busy} onChange={(event) => pick(event.currentTarget)} />
        <strong>{files.map(({ name }) => name).join(", ") || "Drop files here, or choose them"}</strong>
        <span class="quiet">
          CSV or JSON Lines, plain or gzipped, with a date and a text for each article
        </span>
      </label>
      <div class="actions">
        {children}
        <button type="submit" class="button primary" disabled={busy || files.length === 0}>
          Import
        </button>
      </div>
      {status.progress && <ProgressBar progress={status.progress} />}
      {status.error && <ImportError error={status.error} onOrder={send} />}
      {status.done?.report && <Report report={status.done.report} />}
    </form>
  );
}
