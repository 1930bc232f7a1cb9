import type { DayCount } from "../api/types";

/** GET /api/stories/{name}/version */
export interface StoryState {
  /** Null if the story has no articles. */
  version: string | null;
  articles: number;
  /** Articles have changed, and another version follows. */
  updating: boolean;
}

/** The answer to a change, with the number of articles that it touched. */
export interface Change extends StoryState {
  changed: number;
}

/** GET /api/stories/{name}/new?since */
export interface Additions {
  articles: number;
  days: DayCount[];
}
