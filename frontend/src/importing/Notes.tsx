import { plural } from "../ui/numbers";
import type { FileNotes } from "./types";

const NAMED_FILES = 3;

/** What must be known to trust the articles. Never folded away. */
export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** Each note once, with the files that it is about. */
export function notesOf(files: FileNotes[]): string[] {
  return [...new Set(files.flatMap(({ notes }) => notes))].map((note) => {
    const names = files.filter(({ notes }) => notes.includes(note)).map(({ name }) => name);
    return `${note} (${names.length > NAMED_FILES ? plural(names.length, "file") : names.join(", ")})`;
  });
}
