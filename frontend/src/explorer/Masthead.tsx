import { follow } from "../api/resource";
import type { StorySummary } from "../api/types";
import { CompareButton } from "../compare/CompareButton";
import { formatPeriod } from "../days/format";
import { ExportMenu } from "../export/ExportMenu";
import { windowGroups } from "../export/window-choices";
import { showHints } from "../hints/Hints";
import { keysOpen } from "../hints/Keys";
import { Live } from "../live/Live";
import { NewCount } from "../live/NewCount";
import { SavedViews } from "../saved-views/SavedViews";
import { ScopeDialog } from "../scope/ScopeDialog";
import { Settings } from "../settings/Settings";
import { homeOf } from "../sources/address";
import { LanguageNote } from "../sources/LanguageNote";
import { TermSearch } from "../tracking/TermSearch";
import { Menu, MenuItem } from "../ui/Menu";
import { plural } from "../ui/numbers";
import { Skip } from "../ui/Skip";
import { Wordmark } from "../ui/Wordmark";
import { story } from "../view/store";
import { Manage } from "./Manage";

const library = follow<{ stories: StorySummary[] }>(() => "/api/stories");

function OtherStories() {
  const others = library.data.value?.stories.filter(({ name }) => name !== story.value.name) ?? [];
  return (
    <nav aria-label="Other stories">
      {others.map((other) => (
        <a key={other.name} class="row" href={homeOf(other)}>
          {other.name} <span class="quiet">{plural(other.articles, "article")}</span>
        </a>
      ))}
      <a class="row" href="/">
        All stories, or start one…
      </a>
    </nav>
  );
}

const help = (close: () => void) => (
  <>
    <MenuItem name="Show the hints" detail="How to read the graph" close={close} onChoose={showHints} />
    <MenuItem
      name="Keyboard"
      detail="Keys for the graph, the window and the lists"
      close={close}
      onChoose={() => (keysOpen.value = true)}
    />
  </>
);

export function Masthead() {
  const { name, articles, outlets } = story.value;
  const facts = [
    plural(articles, "article"),
    outlets > 1 && plural(outlets, "outlet"),
    formatPeriod(story.value),
  ];
  return (
    <header class="masthead">
      <Skip to="graph">Skip to the graph</Skip>
      <Skip to="time">Skip to the window</Skip>
      <Skip to="evidence">Skip to the evidence</Skip>
      <Skip to="timeline">Skip to the timeline</Skip>
      <Wordmark />
      <div class="story-title">
        <h1>{name}</h1>
        <Menu name="Switch story" title="Switch story" look="tool drops switcher" face=" ">
          {() => <OtherStories />}
        </Menu>
        <div class="quiet extent">
          {facts.filter(Boolean).join(" · ")}
          <LanguageNote />
        </div>
      </div>
      <Live>
        <NewCount />
      </Live>
      <TermSearch />
      <div class="tools">
        <ScopeDialog />
        <CompareButton />
        <SavedViews />
        <ExportMenu more={windowGroups} />
        <Manage />
        <Settings help={help} />
      </div>
    </header>
  );
}
