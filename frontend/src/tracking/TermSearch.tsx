import { collect } from "../cart/actions";
import { TermBox } from "../terms/TermBox";
import { track } from "./answers";

export function TermSearch() {
  return (
    <div class="term-search" role="search">
      <TermBox
        label="Find a term or phrase"
        heading="Track a term"
        onTerm={track}
        words={{ describe: (text) => `Search the articles for “${text}”`, take: (text) => collect([text]) }}
      />
    </div>
  );
}
