import { formatDay } from "../days/format";
import { Chip } from "../ui/Chip";
import { formatCount, plural } from "../ui/numbers";
import { story } from "../view/store";
import { describeQuery } from "./query";
import { adjust, editing, trouble } from "./scoping";

/** Says on every page that not all articles are in view. */
export function ScopeBar({ editable = false }: { editable?: boolean }) {
  const { scope, as_of, articles, counted, whole } = story.value;
  if (!scope && !as_of && !trouble.value) return null;
  const copies = counted < articles ? `, or ${formatCount(counted)} without copies` : "";
  return (
    <section class="scope-bar" aria-label="Scope">
      {scope && (
        <Chip text={describeQuery(scope)} action="Drop the query" onRemove={() => adjust({ scope: null })} />
      )}
      {as_of && (
        <Chip
          text={`As known on ${formatDay(as_of)}`}
          action="Show later articles too"
          onRemove={() => adjust({ as_of: null })}
        />
      )}
      <p role="status">
        {trouble.value ??
          `${formatCount(articles)} of ${plural(whole.articles, "article")}${copies}. Usual rates are measured against these alone.`}
      </p>
      {editable && (
        <button type="button" class="link" onClick={() => (editing.value = true)}>
          Change or save
        </button>
      )}
    </section>
  );
}
