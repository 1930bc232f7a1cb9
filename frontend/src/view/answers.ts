import { type Query, storyApi } from "../api/client";
import { moving, story } from "./store";

const REST_MS = 300;

/** An address under this story and its scope. The fragment is never sent; it makes a new version ask again. */
export function address(path: string, query: Query): string {
  const { name, scope, as_of, version } = story.value;
  return `${storyApi(name, path, { scope, as_of, ...query })}#${version}`;
}

/** For what belongs to the whole story, whatever the scope. */
export const wholeAddress = (path: string, query: Query) =>
  address(path, { ...query, scope: null, as_of: null });

/** For answers that can wait until a drag rests, leaving the server to the graph. */
export const untilRest = () => (moving.value ? REST_MS : 0);

/** For changes, and for what the story keeps apart from its analysis. It takes neither scope nor version. */
export const ownApi = (path: string, query?: Query) => storyApi(story.value.name, path, query);
