import { useState } from "preact/hooks";
import { request, storyPage } from "../api/client";
import type { StorySummary } from "../api/types";
import { formatPeriod } from "../days/format";
import { plural } from "../ui/numbers";
import { Wordmark } from "../ui/Wordmark";
import { NewStory } from "./NewStory";
import { Sample } from "./Sample";

export function Library({ initial }: { initial: StorySummary[] }) {
  const [stories, setStories] = useState(initial);
  const refresh = async () =>
    setStories((await request<{ stories: StorySummary[] }>("/api/stories")).stories);
  return (
    <main class="sheet">
      <Wordmark />
      <h1>What happened, when, and where does it say so?</h1>
      <div class="library">
        <section class="stories">
          <h2>Your stories</h2>
          {stories.length === 0 && (
            <p class="prose">None yet. A story is any pile of dated articles on one subject.</p>
          )}
          <ul>
            {stories.map((story) => (
              <li key={story.name}>
                <a href={storyPage(story.name)}>
                  <strong>{story.name}</strong>
                  <span class="quiet">
                    {plural(story.articles, "article")}
                    {story.articles > 0 && ` · ${formatPeriod(story)}`}
                  </span>
                </a>
              </li>
            ))}
          </ul>
          <Sample />
        </section>
        <NewStory stories={stories} onChange={refresh} />
      </div>
    </main>
  );
}
