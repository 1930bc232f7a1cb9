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

/** The parts of the page that the reader hides, and that the keyboard must not wander into. */
function beneath(reader: Element): HTMLElement[] {
  const parts = document.querySelectorAll<HTMLElement>(
    "#page > :is(header, section, .chronicle), .explorer > section",
  );
  const { left } = reader.getBoundingClientRect();
  return [...parts].filter((part) => part.getBoundingClientRect().left >= left - 1);
}

/** A dialog or a menu above the reader takes the key for itself. */
function closeOnEscape({ key }: KeyboardEvent) {
  if (key === "Escape" && !document.querySelector(":modal, :popover-open")) closeReader();
}

function Sheet({ passage }: { passage: Passage }) {
  const page = useRef<HTMLDivElement>(null);
  const shown = article.data.value?.id === passage.article ? article.data.value : null;

  // The keyboard moves into the reader, and returns to where it was.
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const hidden = page.current ? beneath(page.current) : [];
    page.current?.focus({ preventScroll: true });
    for (const part of hidden) part.inert = true;
    addEventListener("keydown", closeOnEscape);
    return () => {
      removeEventListener("keydown", closeOnEscape);
      for (const part of hidden) part.inert = false;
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <div class="reader-page" ref={page} role="document" aria-label="Article" tabIndex={0}>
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
