import { type Query, storyApi } from "../api/client";
import { moving, story } from "./store";

const REST_MS = 300;

/** An address under this story. The fragment is never sent; it makes a new version ask again. */
export const address = (path: string, query: Query) =>
  `${storyApi(story.value.name, path, query)}#${story.value.version}`;

/** For answers that can wait until a drag rests, leaving the server to the graph. */
export const untilRest = () => (moving.value ? REST_MS : 0);
