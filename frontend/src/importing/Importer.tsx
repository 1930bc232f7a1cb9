import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request, storyApi } from "../api/client";
import { Segmented } from "../ui/Segmented";
import { finished } from "../work/jobs";
import { useWork } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";
import { DropZone } from "./DropZone";
import { nameFrom } from "./files";
import { LanguageSelect } from "./LanguageSelect";
import { NameField } from "./NameField";
import { Outcome } from "./Outcome";
import { bodyOf, FOLLOWED, ONLINE } from "./online";
import { Uploaded } from "./preview/Uploaded";
import type { Job } from "./types";
import { useUpload } from "./use-upload";

type Way = "files" | keyof typeof ONLINE;

const WAYS: [Way, string][] = [
  ["files", "Files"],
  ["links", "Links"],
  ["feed", "A feed"],
  ["gdelt", "GDELT search"],
];

interface Props {
  /** The story to add to. Without one, the user gives a name, which may be among the `existing`. */
  story?: string;
  existing?: string[];
  files: File[];
  held: boolean;
  /** Putting the importer away clears a report, which has then been seen. */
  away?: boolean;
  onFiles(files: File[]): void;
}

export function Importer({ story, existing = [], files, held, away, onFiles }: Props) {
  const [way, setWay] = useState<Way>("files");
  const [typed, setTyped] = useState<string | null>(null);
  const [chosen, setChosen] = useState("");
  const written = typed ?? nameFrom(files);
  const known = story ?? existing.find((each) => each.toLowerCase() === written.trim().toLowerCase());
  const name = known ?? written.trim();
  const language = (!known && chosen) || null;
  const { status, busy, run, clear } = useWork<Job>();
  // A drop during an import must not discard the upload that is being read.
  const inHand = useRef(files);
  if (!busy) inHand.current = files;
  const upload = useUpload(inHand.current, known ?? null);
  const online = way === "files" ? null : ONLINE[way];
  const previewed = upload.preview.stale.value ? null : upload.preview.data.value;
  const detected = !online && previewed?.language_name;
  const automatic = detected ? `${detected} (detected)` : "Detect it";

  useLayoutEffect(() => {
    if (files.length === 0 || busy) return;
    setWay("files");
    clear();
  }, [files]);
  useLayoutEffect(() => {
    if (away && status.done) clear();
  }, [away]);

  function start(form: HTMLFormElement) {
    if (online) return request<Job>(storyApi(name, online.path), "POST", { ...bodyOf(form), language });
    const query = { ...upload.options, upload: upload.id, language, wait: "false" };
    return request<Job>(storyApi(name, "/import", query), "POST");
  }
  function submit(event: Event) {
    event.preventDefault();
    const started = start(event.currentTarget as HTMLFormElement);
    void run("Starting", async (tell) => {
      const job = await finished(await started, tell);
      onFiles([]);
      setTyped(null);
      return job;
    });
  }
  function turnTo(next: Way) {
    setWay(next);
    clear();
  }

  if (status.done) {
    const sequel = way === "feed" ? FOLLOWED : undefined;
    return <Outcome job={status.done} sequel={sequel} leading={!story} onMore={clear} />;
  }
  return (
    <form class="importer" onSubmit={submit}>
      <fieldset disabled={busy}>
        <Segmented label="Where the articles come from" options={WAYS} chosen={way} onChoose={turnTo} />
        {online && <online.Fields />}
        {!online && files.length === 0 && <DropZone held={held} onFiles={onFiles} />}
        {!online && files.length > 0 && <Uploaded upload={upload} onCancel={() => onFiles([])} />}
      </fieldset>
      {(online || files.length > 0) && (
        <fieldset class="import-foot">
          <WorkStatus status={status} />
          <fieldset class="actions" disabled={busy}>
            {!story && <NameField name={written} onName={setTyped} />}
            {!known && <LanguageSelect chosen={chosen} automatic={automatic} onChoose={setChosen} />}
            <button type="submit" class="button primary" disabled={!online && previewed?.problem !== null}>
              {online?.action ?? "Import"}
            </button>
          </fieldset>
          {known && !story && (online || !previewed?.problem) && (
            <p class="quiet">This story exists, so the articles will be added to it.</p>
          )}
        </fieldset>
      )}
    </form>
  );
}
