import { follow } from "../api/resource";
import type { StorySummary } from "../api/types";
import { CompareButton } from "../compare/CompareButton";
import { formatPeriod } from "../days/format";
import { ExportMenu } from "../export/ExportMenu";
import { windowGroups } from "../export/window-choices";
import { AddArticles } from "../importing/AddArticles";
import { Live } from "../live/Live";
import { SavedViews } from "../saved-views/SavedViews";
import { ScopeDialog } from "../scope/ScopeDialog";
import { homeOf } from "../sources/address";
import { LanguageNote } from "../sources/LanguageNote";
import { SourcesDialog } from "../sources/SourcesDialog";
import { Terms } from "../terms/Terms";
import { TermSearch } from "../tracking/TermSearch";
import { plural } from "../ui/numbers";
import { Wordmark } from "../ui/Wordmark";
import { story } from "../view/store";

const library = follow<{ stories: StorySummary[] }>(() => "/api/stories");

export function Masthead() {
  const { name, articles, outlets } = story.value;
  const others = library.data.value?.stories.filter((other) => other.name !== name) ?? [];
  const facts = [
    plural(articles, "article"),
    outlets > 1 && plural(outlets, "outlet"),
    formatPeriod(story.value),
  ];
  return (
    <header class="masthead">
      <Wordmark />
      <h1>
        <button type="button" popovertarget="story-switcher" title="Switch story">
          {name}
        </button>
      </h1>
      <nav id="story-switcher" class="popover" popover="auto" aria-label="Other stories">
        {others.map((other) => (
          <a key={other.name} href={homeOf(other)}>
            {other.name} <span class="quiet">{plural(other.articles, "article")}</span>
          </a>
        ))}
        <a href="/">All stories, or start one…</a>
      </nav>
      <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      <Live />
      <LanguageNote />
      <TermSearch />
      <ScopeDialog />
      <SavedViews />
      <CompareButton />
      <Terms />
      <SourcesDialog />
      <AddArticles />
      <ExportMenu more={windowGroups} />
    </header>
  );
}
