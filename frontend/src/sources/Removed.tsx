import { request, storyApi } from "../api/client";
import type { ArticleHead } from "../api/types";
import { afterChanges } from "../live/changes";
import { citation } from "../reader/citation";
import { useAnswer } from "../ui/use-answer";
import { useWork } from "../work/use-work";
import { Section } from "./Section";

export const restore = (name: string, id: string) =>
  request(storyApi(name, "/restore"), "POST", { ids: [id] });

export function Removed({ name }: { name: string }) {
  const listed = useAnswer<{ articles: ArticleHead[] }>(afterChanges(storyApi(name, "/removed")));
  const articles = listed.data.value?.articles ?? [];
  const { status, run } = useWork();
  if (articles.length === 0) return null;
  return (
    <Section title="Removed articles" status={status}>
      <ul class="source-list">
        {articles.map((article) => (
          <li key={article.id}>
            <div>
              <strong dir="auto">{article.title || `${article.file}, ${article.record}`}</strong>
              <p class="quiet">{citation(article)}</p>
            </div>
            <button
              type="button"
              class="button"
              onClick={() => run("Restoring", () => restore(name, article.id))}
            >
              Restore
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
