import { queryString, storyPage } from "../api/client";
import type { StorySummary } from "../api/types";

export const sourcesPage = (story: string) => `/${queryString({ story })}`;

/** There is nothing to explore without articles. */
export const homeOf = ({ name, articles }: StorySummary) =>
  articles > 0 ? storyPage(name) : sourcesPage(name);
