import { useState } from "preact/hooks";
import { storyPage } from "../api/client";
import type { Job, StorySummary } from "../api/types";
import { Importer } from "../importing/Importer";
import { useFileDrop } from "../importing/use-file-drop";

const nameFrom = (file: File | undefined) => file?.name.replace(/(\.\w+)?(\.gz)?$/i, "") ?? "";

export function NewStory({ stories, onChange }: { stories: StorySummary[]; onChange(): void }) {
  const [files, setFiles] = useState<File[]>([]);
  const [typed, setTyped] = useState<string | null>(null);
  const [made, setMade] = useState<string | null>(null);
  const held = useFileDrop(setFiles);
  const name = typed ?? nameFrom(files[0]);

  // A report with nothing to tell would only stand between the user and the story.
  function done({ story, report }: Job) {
    setMade(story);
    setTyped(null);
    onChange();
    if (report?.imported === report?.found) location.assign(storyPage(story));
  }

  return (
    <section class="new-story">
      <h2>Start a story</h2>
      <Importer story={name.trim()} files={files} held={held} onFiles={setFiles} onDone={done}>
        <label class="story-name">
          Story name
          <input
            type="text"
            required
            pattern="[^\/]*[^\/\s.][^\/]*"
            title="A name without a slash"
            value={name}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </Importer>
      {stories.some((story) => story.name === name.trim()) && (
        <p class="quiet">This story exists, so the articles will be added to it.</p>
      )}
      {made !== null && files.length === 0 && (
        <a class="button primary" href={storyPage(made)}>
          Open {made}
        </a>
      )}
    </section>
  );
}
