import type { Quote } from "../api/types";

/** POST /timeline/edits?term. A date is YYYY-MM-DD, or YYYY-MM for a month. */
export interface NewEdit {
  action: "pin" | "add" | "swap" | "unpin" | "remove" | "restore" | "note";
  date: string;
  article?: string;
  sentence?: string;
  note?: string;
}

export interface Edit extends Pick<NewEdit, "action" | "date"> {
  id: number;
  description: string;
}

export interface Absent {
  date: string;
  quote: Quote | null;
  note: string | null;
}

/** GET /timeline/edits?term, and the answer to every change. */
export interface Curation {
  edits: Edit[];
  removed: Absent[];
  /** Pinned, but the articles have no sentence for it now. */
  unquoted: Absent[];
}
