import { useState } from "preact/hooks";
import { request, storyApi, storyPage } from "../api/client";
import { finished } from "../importing/jobs";
import { useWork } from "../importing/use-work";
import { WorkStatus } from "../importing/WorkStatus";
import { afterChanges } from "../live/changes";
import { useAnswer } from "../ui/use-answer";
import { story } from "../view/store";
import { describeQuery } from "./ScopeBar";
import type { Scope } from "./scoping";

interface Props {
  /** Null while the typed scope holds nothing. */
  scope: Scope | null;
  onChoose(query: string): void;
}

/** The saved scopes, and the two ways to keep a new one. */
export function Keeping({ scope, onChoose }: Props) {
  const api = (path: string, query = {}) => storyApi(story.value.name, path, query);
  const saved = useAnswer<{ scopes: { name: string; query: string }[] }>(afterChanges(api("/scopes")));
  const [name, setName] = useState("");
  const { status, busy, run } = useWork();

  function save(event: Event) {
    event.preventDefault();
    void run("Saving", async () => {
      await request(api("/scopes"), "POST", { name, query: scope?.scope });
      setName("");
    });
  }
  const cut = () =>
    run("Starting", async (tell) => {
      const job = await finished(await request(api("/cut", { ...scope }), "POST", { new_name: name }), tell);
      location.assign(storyPage(job.story));
    });
  const forget = (gone: string) =>
    run("Deleting", () => request(api(`/scopes/${encodeURIComponent(gone)}`), "DELETE"));

  return (
    <fieldset class="keeping" disabled={busy}>
      <legend>Saved scopes</legend>
      <ul>
        {saved.data.value?.scopes.map((one) => (
          <li key={one.name}>
            <button type="button" class="row" onClick={() => onChoose(one.query)}>
              {one.name} <span class="quiet">{describeQuery(one.query)}</span>
            </button>
            <button
              type="button"
              class="link"
              aria-label={`Delete ${one.name}`}
              onClick={() => forget(one.name)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      <form class="field-row" onSubmit={save}>
        <input
          type="text"
          aria-label="Name"
          placeholder="A name for these articles"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!name.trim() || !scope?.scope}>
          Save the query
        </button>
        <button
          type="button"
          class="button"
          disabled={!name.trim() || !(scope?.scope || scope?.as_of)}
          onClick={cut}
        >
          Make a story of them
        </button>
      </form>
      <WorkStatus status={status} />
    </fieldset>
  );
}
