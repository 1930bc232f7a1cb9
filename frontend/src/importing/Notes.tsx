import { plural } from "../ui/numbers";
import type { FileNotes } from "./types";

const NAMED_FILES = 3;

interface Props {
  notes?: string[];
  /** Their notes are each said once, with the files that they are about. */
  files?: FileNotes[];
}

function about(note: string, files: FileNotes[]): string {
  const names = files.filter(({ notes }) => notes.includes(note)).map(({ name }) => name);
  return names.length > NAMED_FILES ? plural(names.length, "file") : names.join(", ");
}

/** What must be known to trust the articles. Never folded away. */
export function Notes({ notes = [], files = [] }: Props) {
  const all = [...new Set([...files.flatMap((file) => file.notes), ...notes])];
  if (all.length === 0) return null;
  return (
    <ul class="notes">
      {all.map((note) => (
        <li key={note}>
          {note} <span class="quiet">{about(note, files)}</span>
        </li>
      ))}
    </ul>
  );
}
