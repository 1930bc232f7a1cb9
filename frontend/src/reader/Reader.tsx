import { useLayoutEffect, useRef } from "preact/hooks";
import { follow } from "../api/resource";
import type { ArticleView } from "../api/types";
import { Corrections } from "../sources/Corrections";
import { Failed } from "../ui/Failed";
import { address } from "../view/answers";
import { part, thread } from "../view/store";
import type { Passage } from "../view/view";
import { Article, Byline } from "./Article";
import { Cautions } from "./Origin";
import { closeReader } from "./open";

const reading = part("reading");

const article = follow<ArticleView>(() => {
  const id = reading.value?.article;
  return id ? address(`/articles/${encodeURIComponent(id)}`, { term: thread.value }) : null;
});

function Sheet({ passage }: { passage: Passage }) {
  const page = useRef<HTMLDivElement>(null);
  const shown = article.data.value?.id === passage.article ? article.data.value : null;

  // The keyboard moves into the reader, and returns to where it was.
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const closeOnEscape = (event: KeyboardEvent) => event.key === "Escape" && closeReader();
    page.current?.focus({ preventScroll: true });
    addEventListener("keydown", closeOnEscape);
    return () => {
      removeEventListener("keydown", closeOnEscape);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <aside class="reader" aria-label="Reader" aria-busy={article.stale}>
      <header>
        {shown && <Byline article={shown} />}
        <button type="button" class="button" onClick={closeReader}>
          Close
        </button>
      </header>
      <div class="reader-cautions">{shown && <Cautions of={shown} />}</div>
      <div class="reader-page" ref={page} tabIndex={-1}>
        <Failed resource={article} />
        {shown && <Article key={shown.id} article={shown} cited={passage.sentence} />}
      </div>
      {shown && <Corrections key={shown.id} article={shown} />}
    </aside>
  );
}

export function Reader() {
  return reading.value && <Sheet passage={reading.value} />;
}
