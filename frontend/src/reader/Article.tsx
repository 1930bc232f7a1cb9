import { useLayoutEffect, useRef } from "preact/hooks";
import type { ArticleView, Sentence } from "../api/types";
import { Copies } from "./Copies";
import { citation, isWebAddress } from "./citation";
import { Highlighted } from "./Highlighted";

export function Article({ article, cited }: { article: ArticleView; cited: number | null }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.querySelector(".cited")?.scrollIntoView({ block: "center" });
  }, [cited]);

  const show = (sentence: Sentence) => (
    <span key={sentence.sentence} class={sentence.sentence === cited ? "cited" : undefined}>
      <Highlighted sentence={sentence} />{" "}
    </span>
  );

  return (
    <article ref={element}>
      {article.headline && <h2 dir="auto">{show(article.headline)}</h2>}
      {article.paragraphs.map((sentences) => (
        <p key={sentences[0]?.sentence} dir="auto">
          {sentences.map(show)}
        </p>
      ))}
      <footer class="quiet">
        <Copies copies={article.copies} />
        Imported from {[article.file, article.record].filter(Boolean).join(", ")}
      </footer>
    </article>
  );
}

export function Byline({ article }: { article: ArticleView }) {
  return (
    <>
      <strong>{citation(article)}</strong>
      {isWebAddress(article.url) && (
        <a class="link" href={article.url} target="_blank" rel="noopener noreferrer">
          Original ↗
        </a>
      )}
    </>
  );
}
