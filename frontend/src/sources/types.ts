/** The JSON of a story's sources, under /api/stories/{name}. Moments are ISO 8601. */
import type { Period } from "../api/types";

/** GET /imports answers { total, imports }, the newest first. */
export interface PastImport {
  id: number;
  label: string;
  imported_at: string;
  undone_at: string | null;
  /** How many articles an undo would take out. */
  only_here: number;
  imported: number;
  already_present: number;
  skipped: number;
}

/** GET /feeds answers { feeds }. */
export interface Feed {
  id: number;
  url: string;
  keywords: string;
  last_check: string;
  last_success: string;
  next_check: string;
  /** By the last successful check. */
  imported: number;
  error: string | null;
  /** It came with an archive. Subscribing again resumes it. */
  paused: boolean;
}

/** GET /gdelt answers { searches }, the unfinished ones. */
export interface Search extends Period {
  id: number;
  query: string;
  limit: number;
  full_text: boolean;
  listed: number;
  visited: number;
  running: boolean;
}
