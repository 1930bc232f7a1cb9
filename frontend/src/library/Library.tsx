import type { StorySummary } from "../api/types";
import { Settings } from "../settings/Settings";
import { homeOf, sourcesPage } from "../sources/address";
import { Wordmark } from "../ui/Wordmark";
import { extentOf } from "./extent";
import { Intake } from "./Intake";
import { Sample } from "./Sample";

export function Library({ stories }: { stories: StorySummary[] }) {
  return (
    <main class="sheet">
      <div class="sheet-head">
        <Wordmark />
        <Settings />
      </div>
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
                <a href={homeOf(story)}>
                  <strong>{story.name}</strong>
                  <span class="quiet">{extentOf(story)}</span>
                </a>
                <a class="link quiet" href={sourcesPage(story.name)} aria-label={`Sources of ${story.name}`}>
                  Sources
                </a>
              </li>
            ))}
          </ul>
          <Sample />
        </section>
        <Intake title="Start a story" existing={stories.map(({ name }) => name)} />
      </div>
    </main>
  );
}
