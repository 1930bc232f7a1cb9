import { AddArticles, adding } from "../importing/AddArticles";
import { SourcesDialog, sourcesOpen } from "../sources/SourcesDialog";
import { openEditor } from "../terms/editor";
import { Terms } from "../terms/Terms";
import { Menu, MenuItem } from "../ui/Menu";

const CHORES = [
  {
    name: "Add articles",
    detail: "From files, links, a feed or a search",
    onChoose: () => (adding.value = true),
  },
  {
    name: "Sources",
    detail: "Imports, feeds, language and name",
    onChoose: () => (sourcesOpen.value = true),
  },
  { name: "Terms", detail: "Hide, rename, merge or split them", onChoose: () => openEditor(null) },
];

/** The story's upkeep. */
export function Manage() {
  return (
    <>
      <Menu
        name="Manage"
        title="Add articles, or look after sources and terms"
        look="tool drops aside manage"
      >
        {(close) => CHORES.map((chore) => <MenuItem key={chore.name} {...chore} close={close} />)}
      </Menu>
      <AddArticles />
      <SourcesDialog />
      <Terms />
    </>
  );
}
