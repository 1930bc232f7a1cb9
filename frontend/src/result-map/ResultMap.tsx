import { useState } from "preact/hooks";
import type { ArticleView } from "../api/types";
import { formatPeriod } from "../days/format";
import { citation } from "../reader/citation";
import { Cautions } from "../reader/Origin";
import { Failed } from "../ui/Failed";
import { formatCount } from "../ui/numbers";
import { Segmented } from "../ui/Segmented";
import { useAnswer } from "../ui/use-answer";
import { address } from "../view/answers";
import { commit } from "../view/store";
import { set } from "../view/view";
import { chosenGroup, type Dot, type Group, map, mapShown, nameOf, toggleGroup } from "./answers";
import { Dots } from "./Dots";

export function MapSwitch() {
  return (
    <Segmented
      label="Show the results as"
      options={[
        [false, "List"],
        [true, "Map"],
      ]}
      chosen={mapShown.value}
      onChoose={(shown) => commit(set({ map: shown, group: null, page: 1 }))}
    />
  );
}

function Pointed({ dot, hint }: { dot: Dot | null; hint: string }) {
  const article = useAnswer<ArticleView>(dot && address(`/articles/${dot.id}`, {})).data.value;
  const opening = article?.id === dot?.id && (article?.title || article?.paragraphs[0]?.[0]?.text);
  return (
    <p class="pointed-dot quiet" aria-live="polite">
      {dot ? `${citation(dot)}: ` : hint}
      {dot && <strong>{opening}</strong>}
      {opening && article && <Cautions of={article} />}
    </p>
  );
}

function Groups({ groups, total }: { groups: Group[]; total: number }) {
  const [last, setPointed] = useState<Dot | null>(null);
  const dots = groups.flatMap((group) => group.dots);
  const pointed = last && dots.includes(last) ? last : null;
  const sample =
    dots.length < total
      ? `The dots are ${dots.length} of the ${formatCount(total)} articles.`
      : "Each dot is an article.";
  const chosen = chosenGroup.value;
  return (
    <>
      <Dots groups={groups} pointed={pointed} onPoint={setPointed} />
      <Pointed dot={pointed} hint={`${sample} Click one to read it, or a group to keep only its articles.`} />
      <ol aria-label="Groups">
        {groups.map(
          (group) =>
            // The other names make way for the chosen group's articles.
            (!chosen || group === chosen) && (
              <li key={group.key}>
                <button
                  type="button"
                  class="row"
                  aria-pressed={group === chosen}
                  title={`Mostly ${formatPeriod(group.mostly)}. Typical: ${group.typical.title || group.typical.lead}`}
                  onClick={() => toggleGroup(group)}
                >
                  <span>{nameOf(group)}</span>
                  <span class="quiet">{group === chosen ? "Show all ×" : formatCount(group.articles)}</span>
                </button>
              </li>
            ),
        )}
      </ol>
    </>
  );
}

export function ResultMap() {
  const found = map.data.value;
  if (!mapShown.value || found?.total === 0) return null;
  return (
    <section class="result-map" aria-label="Map of the results" aria-busy={map.stale}>
      <Failed resource={map} />
      {found && <Groups {...found} />}
      {!found && !map.error.value && <p class="quiet">Grouping the articles…</p>}
    </section>
  );
}
