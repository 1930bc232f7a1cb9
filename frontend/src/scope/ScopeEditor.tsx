import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { messageOf, storyApi } from "../api/client";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/numbers";
import { useFollow } from "../ui/use-follow";
import { story, thread, view } from "../view/store";
import { Keeping } from "./Keeping";
import { Matches, type Trial } from "./Matches";
import { narrowed, quoted } from "./query";
import { rescope } from "./scoping";

const TYPING_MS = 180;
const MOST_ARTICLES_PREPARED = 3000;

function Fault({ message }: { message: string }) {
  const [problem, ...place] = message.split("\n");
  return (
    <div class="notice" role="alert">
      {problem}
      {place.length > 0 && <pre>{place.map((line) => line.slice(2)).join("\n")}</pre>}
    </div>
  );
}

export function ScopeEditor({ onDone }: { onDone(): void }) {
  const { name, scope, as_of, whole } = story.value;
  const query = useSignal(scope ?? thread.value.map(quoted).join(" AND "));
  const day = useSignal(as_of ?? "");
  const failure = useSignal<string | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  const typed = () => ({ scope: query.value.trim() || null, as_of: day.value || null });
  const trial = useFollow<Trial>(
    () => storyApi(name, "/scope", typed()),
    () => TYPING_MS,
  );
  const found = trial.data.value;
  // The server counts the scope's pairs while the user reads its examples, unless that would take long.
  useFollow(() => {
    const articles = trial.stale.value ? 0 : (trial.data.value?.articles ?? 0);
    return articles > 0 && articles <= MOST_ARTICLES_PREPARED ? storyApi(name, "", typed()) : null;
  });

  function apply(event: Event) {
    event.preventDefault();
    const wanted = typed();
    rescope(wanted, wanted.scope === scope || !wanted.scope).then(onDone, (error) => {
      failure.value = messageOf(error);
    });
  }
  function type(text: string) {
    query.value = text;
    failure.value = undefined;
  }

  return (
    <div class="scope-editor">
      <form onSubmit={apply}>
        <label class="field">
          Articles that match
          <input
            ref={field}
            type="text"
            spellcheck={false}
            autocomplete="off"
            placeholder={'flood AND (dam OR "river wall") NOT football'}
            aria-invalid={trial.error.value !== null}
            aria-describedby="scope-syntax"
            value={query.value}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <p id="scope-syntax" class="quiet">
          Join words with <code>AND</code>, <code>OR</code>, <code>NOT</code> and brackets. Also{" "}
          <code>"a phrase"</code>, <code>stem*</code>, <code>title:word</code> and <code>outlet:name</code>.
        </p>
        <div class="fields">
          <label class="field">
            As known on
            <input
              type="date"
              max="9999-12-31"
              value={day.value}
              onInput={(event) => (day.value = event.currentTarget.value)}
            />
          </label>
          <button
            type="button"
            class="link"
            onClick={() => (day.value = day.value ? "" : view.value.window.to)}
          >
            {day.value ? "Any date" : "The window’s last day"}
          </button>
          <button type="submit" class="button primary" disabled={!trial.stale.value && !found?.articles}>
            {found?.articles && !trial.stale.value ? `Show ${plural(found.articles, "article")}` : "Show"}
          </button>
        </div>
      </form>
      {trial.error.value ? <Fault message={trial.error.value} /> : <Notice text={failure.value} />}
      {found && (
        <Matches
          found={found}
          of={whole.articles}
          onNarrow={(condition) => type(narrowed(query.value, condition))}
        />
      )}
      <Keeping scope={found?.articles && !trial.stale.value ? typed() : null} onChoose={type} />
    </div>
  );
}
