import { useState } from "preact/hooks";
import { formatPeriod } from "../../days/format";
import { Notice } from "../../ui/Notice";
import { formatCount, plural } from "../../ui/numbers";
import { Notes } from "../Notes";
import { reworded } from "../questions";
import { Reasons } from "../Reasons";
import type { Preview, ReadOptions } from "../types";
import { Asking } from "./Asking";
import { FileCard } from "./FileCard";

const FIRST_FILES = 4;
const MORE_FILES = 50;

export function summaryOf(preview: Preview): string {
  const { found, skipped, already_present, first_day: from, last_day: to } = preview;
  return [
    plural(found - skipped, "article"),
    from && to && formatPeriod({ from, to }),
    already_present > 0 && `${formatCount(already_present)} repeated`,
    skipped > 0 && `${formatCount(skipped)} skipped`,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  preview: Preview;
  options: ReadOptions;
  onOptions(options: ReadOptions): void;
}

export function Previewed({ preview, options, onOptions }: Props) {
  const [shown, setShown] = useState(FIRST_FILES);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const { problem, rows, skipped, first_skipped } = preview;
  const open = preview.files.flatMap((file) => file.question ?? []);
  const question = problem ? preview.question : open.find(({ file }) => !leftOut.includes(file));
  const reasons = reworded(first_skipped, (name) => open.find(({ file }) => file === name)?.option);
  const files = preview.files.filter((file) => !file.problem);
  const others = files.slice(shown);
  const choose = (chosen: ReadOptions) => onOptions({ ...options, ...chosen });

  return (
    <>
      {question ? (
        <Asking
          question={question}
          onChoose={choose}
          onLeave={problem ? null : () => setLeftOut([...leftOut, question.file])}
        />
      ) : (
        <Notice text={problem} />
      )}
      <Notes files={others} />
      {files.slice(0, shown).map((file) => (
        <FileCard
          key={file.name}
          file={file}
          rows={rows.filter((row) => row.file === file.name)}
          options={options}
          onChoose={choose}
        />
      ))}
      {others.length > 0 && (
        <p>
          {" "}
          <button type="button" class="link" onClick={() => setShown(shown + MORE_FILES)}>
            Show {plural(others.length, "more file")}
          </button>
        </p>
      )}
      <Reasons caption="Will be skipped" rows={reasons} total={skipped} />
      {Object.values(options).some(Boolean) && (
        <p class="quiet">
          {preview.files.length > 1 && "Your choices hold for all these files. "}
          <button type="button" class="link" onClick={() => onOptions({})}>
            Take back my choices
          </button>
        </p>
      )}
    </>
  );
}
