import { useState } from "preact/hooks";
import { request, storyApi } from "../api/client";
import type { ArticleHead } from "../api/types";
import { formatDay } from "../days/format";
import { closeReader } from "../reader/open";
import { leaveOut } from "../scope/scoping";
import { story } from "../view/store";
import { useWork } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";
import { removed } from "./RemovalToast";

/** In the reader: correcting the article's date, and removing it. */
export function Corrections({ article: { id, date, original_date } }: { article: ArticleHead }) {
  const [typed, setTyped] = useState<string | null>(null);
  const { status, busy, run } = useWork();
  const { name } = story.value;

  const redate = (method: string, body?: object) =>
    run("Moving the article", async () => {
      await request(storyApi(name, `/articles/${encodeURIComponent(id)}/date`), method, body);
      setTyped(null);
    });
  const remove = () =>
    run("Removing the article", async () => {
      await request(storyApi(name, "/remove"), "POST", { ids: [id] });
      removed.value = id;
      closeReader();
    });
  function save(event: Event) {
    event.preventDefault();
    void redate("PUT", { date: typed });
  }

  return (
    <fieldset class="corrections quiet" disabled={busy}>
      <p>
        <button
          type="button"
          class="link"
          aria-expanded={typed !== null}
          onClick={() => setTyped(typed === null ? date : null)}
        >
          Correct the date
        </button>
        {story.value.scope && (
          <button type="button" class="link" onClick={() => leaveOut(id)}>
            Leave out of this scope
          </button>
        )}
        <button type="button" class="link" onClick={remove}>
          Remove from story
        </button>
      </p>
      {typed !== null && (
        <form class="fields" onSubmit={save}>
          <label class="field">
            Published on
            <input
              type="date"
              required
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary" disabled={typed === date}>
            Save
          </button>
        </form>
      )}
      {original_date && (
        <p>
          You corrected the date from {formatDay(original_date)}.
          <button type="button" class="link" onClick={() => redate("DELETE")}>
            Take that back
          </button>
        </p>
      )}
      <WorkStatus status={status} />
    </fieldset>
  );
}
