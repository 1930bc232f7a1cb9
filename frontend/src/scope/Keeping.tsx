import { useState } from "preact/hooks";
import { request, storyPage } from "../api/client";
import { afterChanges } from "../live/changes";
import { useAnswer } from "../ui/use-answer";
import { ownApi } from "../view/answers";
import { runJob } from "../work/jobs";
import { useWork } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";
import { describeQuery } from "./query";
import type { Scope } from "./scoping";

interface Props {
  /** Null while the typed scope holds nothing. */
  scope: Scope | null;
  onChoose(query: string): void;
}

/** The saved scopes, and the two ways to keep a new one. */
export function Keeping({ scope, onChoose }: Props) {
  const saved = useAnswer<{ scopes: { name: string; query: string }[] }>(afterChanges(ownApi("/scopes")));
  const [name, setName] = useState("");
  const { status, busy, run } = useWork();

  function save(event: Event) {
    event.preventDefault();
    void run("Saving", async () => {
      await request(ownApi("/scopes"), "POST", { name, query: scope?.scope });
      setName("");
    });
  }
  const cut = () =>
    run("Starting", async (tell) => {
      const job = await runJob(tell, ownApi("/cut", { ...scope }), "POST", { new_name: name });
      location.assign(storyPage(job.story));
    });
  const forget = (gone: string) =>
    run("Deleting", () => request(ownApi(`/scopes/${encodeURIComponent(gone)}`), "DELETE"));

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
