import { useEffect } from "preact/hooks";
import { storyPage } from "../api/client";
import type { StorySummary } from "../api/types";
import { changed } from "../live/changes";
import { watchVersion } from "../live/watch";
import { Settings } from "../settings/Settings";
import { sourcesPage } from "../sources/address";
import { Sources } from "../sources/Sources";
import { Wordmark } from "../ui/Wordmark";
import { extentOf } from "./extent";
import { Intake } from "./Intake";

/** A story apart from its analysis, which is all there is while it has no articles. */
export function StoryPage({ story }: { story: StorySummary }) {
  const { name, articles } = story;
  useEffect(() => {
    document.title = `${name} · Storyscope`;
    return watchVersion(name, (state) => state.articles !== articles && changed());
  }, [name, articles]);

  return (
    <main class="sheet story-page">
      <div class="sheet-head">
        <Wordmark />
        <Settings />
      </div>
      <header>
        <h1>{name}</h1>
        <p class="prose">
          {extentOf(story)}
          {articles === 0 && ". Add some, or wait for a feed to bring them."}
        </p>
        {articles > 0 && (
          <a class="button primary" href={storyPage(name)}>
            Explore
          </a>
        )}
      </header>
      <div class="library">
        <Sources story={story} pageOf={sourcesPage} />
        <Intake title="Add articles" story={name} />
      </div>
    </main>
  );
}
