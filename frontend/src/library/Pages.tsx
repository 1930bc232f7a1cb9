import { follow } from "../api/resource";
import type { StorySummary } from "../api/types";
import { afterChanges, changes } from "../live/changes";
import { embedded } from "../ui/page";
import { Library } from "./Library";
import { StoryPage } from "./StoryPage";

const atFirst = embedded<StorySummary[]>();
const later = follow<{ stories: StorySummary[] }>(() =>
  changes.value ? afterChanges("/api/stories") : null,
);
const asked = new URLSearchParams(location.search).get("story");

export function Pages() {
  const stories = later.data.value?.stories ?? atFirst;
  const story = stories.find(({ name }) => name === asked);
  return story ? <StoryPage story={story} /> : <Library stories={stories} />;
}
