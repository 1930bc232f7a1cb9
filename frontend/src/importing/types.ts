/** The JSON of uploads, previews and imports. */
import type { Day } from "../api/types";

export interface Skipped {
  where: string;
  reason: string;
}

export interface FileNotes {
  name: string;
  kind: string;
  articles: number;
  skipped: number;
  notes: string[];
}

export interface ImportReport {
  /** Null if nothing was found, and so nothing stored. */
  id: number | null;
  found: number;
  imported: number;
  already_present: number;
  /** Of those already present: the user had removed them. */
  removed: number;
  /** Of those imported: they count once with the article that they repeat. */
  copies: number;
  skipped: Skipped[];
  /** `unanswered`: the choice for want of which the file was skipped. */
  files: (FileNotes & { unanswered: ReadOption | null })[];
  remarks: { where: string; text: string }[];
  language_note: string | null;
}

/** GET /api/jobs/{id} */
export interface Job {
  id: string;
  story: string;
  state: "running" | "done" | "failed" | "cancelled";
  stage: string;
  share: number | null;
  report: ImportReport | null;
  /** Why it failed, or what its cancellation has left. */
  error: string | null;
  is_cancelling: boolean;
}

export type ArticlePart = "date" | "title" | "text" | "source" | "url";
export type ReadOption = `${ArticlePart}_column` | "date_order";

/** What is left out or null, the server works out from the files. */
export type ReadOptions = Partial<Record<ReadOption, string | null>>;

export interface Question {
  file: string;
  option: ReadOption;
  columns: string[];
  /** The first rows as written. */
  rows: string[][];
}

export interface FileReading extends FileNotes {
  columns: string[];
  chosen: Partial<Record<ArticlePart, string>>;
  /** Null unless some date depends on it. */
  date_order: "dmy" | "mdy" | null;
  /** Why the whole file is skipped. */
  problem: string;
  question: Question | null;
}

export interface PreviewRow extends Record<ArticlePart, string> {
  file: string;
  record: string;
}

/** GET /api/uploads/{id}/preview */
export interface Preview {
  /** Why nothing can be imported. */
  problem: string | null;
  question: Question | null;
  found: number;
  new: number;
  already_present: number;
  skipped: number;
  first_day: Day | null;
  last_day: Day | null;
  language_name: string | null;
  rows: PreviewRow[];
  first_skipped: Skipped[];
  files: FileReading[];
}

/** GET /api/languages */
export interface Languages {
  languages: { code: string; name: string }[];
}
