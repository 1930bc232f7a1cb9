interface Props {
  /** Whether files are being held over the page. */
  held: boolean;
  onFiles(files: File[]): void;
}

export function DropZone({ held, onFiles }: Props) {
  const pick = (event: Event) => onFiles([...((event.currentTarget as HTMLInputElement).files ?? [])]);
  return (
    <div class={held ? "drop-zone held" : "drop-zone"}>
      <strong>Drop files, folders or zip files here</strong>
      <p class="quiet">
        Downloads from Nexis, Factiva or ProQuest, spreadsheets, CSV, JSON, documents, saved web pages, or a
        story’s archive. You see how they are read before anything is stored.
      </p>
      <p>
        <label class="button">
          Choose files
          <input type="file" multiple onChange={pick} />
        </label>{" "}
        <label class="button">
          Choose a folder
          <input type="file" {...{ webkitdirectory: true }} onChange={pick} />
        </label>
      </p>
    </div>
  );
}
