import type { SearchHit } from "../api/types";
import { NewTag } from "../live/NewTag";
import { Copies } from "../reader/Copies";
import { citation } from "../reader/citation";
import { Highlighted } from "../reader/Highlighted";
import { Origin } from "../reader/Origin";
import { openReader } from "../reader/open";
import { plural } from "../ui/numbers";

export function Hit({ hit }: { hit: SearchHit }) {
  const heading = hit.title || hit.lead;
  const inHeading = hit.sentences.find(({ text }) => text === heading);
  const sentences = hit.sentences.filter((sentence) => sentence !== inHeading);
  return (
    <li class="hit">
      <p class="quiet">
        <NewTag mark={hit.mark} />
        {citation(hit)}
        {hit.mentions > 0 && ` · ${plural(hit.mentions, "mention")}`}
      </p>
      <h3 class={hit.title ? undefined : "untitled"}>
        <button type="button" onClick={() => openReader(hit.id, hit.sentences[0]?.sentence)}>
          <span>{inHeading ? <Highlighted sentence={inHeading} /> : heading}</span>
        </button>
      </h3>
      {sentences.map((sentence) => (
        <button
          key={sentence.sentence}
          type="button"
          class="quotation prose"
          onClick={() => openReader(hit.id, sentence.sentence)}
        >
          <Highlighted sentence={sentence} />
        </button>
      ))}
      <Origin of={hit} titled />
      <Copies copies={hit.copies} />
    </li>
  );
}
