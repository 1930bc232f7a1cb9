import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { collect } from "../cart/actions";
import { spotlighting } from "../graph/spotlight";
import { Citation } from "../reader/Quotation";
import { Failed } from "../ui/Failed";
import { Waiting } from "../ui/Waiting";
import {
  type Captioned,
  captioned,
  chosenSubstory,
  pointedTerm,
  substories,
  toggleSubstory,
} from "./answers";

const NAMING_TERMS = 3;

function Caption({ substory, number }: { substory: Captioned; number: number }) {
  const { terms, caption } = substory;
  const element = useRef<HTMLLIElement>(null);
  const chosen = chosenSubstory.value === substory;
  const pointed = useComputed(() => substories.value[number - 1]?.terms.includes(pointedTerm.value ?? ""));
  useLayoutEffect(() => {
    if (chosen) element.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  return (
    <li ref={element} class={pointed.value ? "substory pointed" : "substory"} {...spotlighting(terms)}>
      <button type="button" aria-pressed={chosen} onClick={() => toggleSubstory(substory)}>
        <span class="numeral">{number}</span>
        <strong>{terms.slice(0, NAMING_TERMS).join(" · ")}</strong>
        <span class="prose">{caption.text}</span>
      </button>
      <Citation quote={caption} />
      {chosen && (
        <button type="button" class="button" onClick={() => collect(terms.slice(0, 2))}>
          Find its articles
        </button>
      )}
    </li>
  );
}

export function Substories() {
  return (
    <section class="pane" aria-label="Sub-stories" aria-busy={captioned.stale}>
      <Failed resource={captioned} />
      <Waiting resource={captioned}>Finding the sub-stories</Waiting>
      {captioned.data.value && substories.value.length === 0 && (
        <p class="explanation">This window’s graph has no sub-story to tell.</p>
      )}
      <ol>
        {substories.value.map((substory, index) => (
          <Caption key={index} substory={substory} number={index + 1} />
        ))}
      </ol>
    </section>
  );
}
