import { useState } from "preact/hooks";
import { collect } from "./actions";

export function TermSearch() {
  const [text, setText] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) collect([text.trim()]);
    setText("");
  }

  return (
    <form class="term-search" role="search" onSubmit={submit}>
      <input
        type="search"
        aria-label="Find a term or phrase"
        placeholder="Find a term or phrase"
        maxLength={100}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
