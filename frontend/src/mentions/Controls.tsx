import { useLayoutEffect, useRef } from "preact/hooks";
import { Segmented } from "../ui/Segmented";
import { part, thread } from "../view/store";
import { change } from "./answers";

const chosen = part("mentions");

export function Controls() {
  const { query, figures, inWindow } = chosen.value;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = query;
  }, [query]);

  function find(event: Event) {
    event.preventDefault();
    change({ query: box.current?.value.trim() ?? "", figure: null });
  }

  return (
    <form class="mention-controls" role="search" onSubmit={find}>
      <div class="field-row">
        <input
          ref={box}
          type="search"
          aria-label="Words in the sentence"
          placeholder={thread.value.length > 0 ? "And also these words" : "Words, “a phrase”, OR, NOT"}
          onInput={(event) => event.currentTarget.value === "" && find(event)}
        />
        <button type="submit" class="button">
          Find
        </button>
      </div>
      <div class="field-row">
        <Segmented
          label="Mentions in"
          options={[
            [false, "Whole story"],
            [true, "This window"],
          ]}
          chosen={inWindow}
          onChoose={(inWindow) => change({ inWindow })}
        />
        <label class="switch">
          <input
            type="checkbox"
            checked={figures}
            onChange={(event) => change({ figures: event.currentTarget.checked, figure: null })}
          />
          Only with figures
        </label>
      </div>
    </form>
  );
}
