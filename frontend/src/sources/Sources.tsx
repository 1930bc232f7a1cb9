import { Feeds } from "./Feeds";
import { Imports } from "./Imports";
import { Removed } from "./Removed";
import { Searches } from "./Searches";
import { type Props, Settings } from "./Settings";

/** Where a story's articles come from, and what can be changed about it. */
export function Sources({ story, pageOf }: Props) {
  return (
    <div class="sources">
      <Searches name={story.name} />
      <Feeds name={story.name} />
      <Imports name={story.name} />
      <Removed name={story.name} />
      <Settings key={story.language} story={story} pageOf={pageOf} />
    </div>
  );
}
