import { useState } from "preact/hooks";
import { request, storyPage } from "../api/client";
import { Note } from "../curation/Note";
import { isDay } from "../days/days";
import { formatDay, formatPeriod } from "../days/format";
import { afterChanges } from "../live/changes";
import { Confirm } from "../ui/Confirm";
import { Failed } from "../ui/Failed";
import { Modal } from "../ui/Modal";
import { Notice } from "../ui/Notice";
import { useAnswer } from "../ui/use-answer";
import { ownApi } from "../view/answers";
import { writeView } from "../view/query-string";
import { story, view } from "../view/store";
import { useWork } from "../work/use-work";
import { ViewForm, type Wording } from "./ViewForm";

/** GET /views lists these. */
interface SavedView extends Wording {
  id: number;
  query: string;
}

/** What a query string shows, in a line. */
function outline(query: string): string {
  const keys = new URLSearchParams(query);
  const [from, to, known] = [keys.get("from"), keys.get("to"), keys.get("as_of")];
  return [
    isDay(from) && isDay(to) && formatPeriod({ from, to }),
    keys.get("scope"),
    keys.getAll("term").join(" + ") || keys.get("track"),
    isDay(known) && `as known on ${formatDay(known)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Contents() {
  const api = (path = "") => ownApi(`/views${path}`);
  const listed = useAnswer<SavedView[]>(afterChanges(api()));
  const { status, busy, run } = useWork();
  const [changing, setChanging] = useState<number | null>(null);
  const [saved, setSaved] = useState(0);
  const query = writeView(view.value);
  const send = (path: string, method: string, body?: object, then?: () => void) =>
    busy || run("Saving", () => request(api(path), method, body).then(then));

  return (
    <div class="sources">
      <Notice text={status.error} />
      <section aria-label="Save this view">
        <p class="quiet">On screen now: {outline(query)}</p>
        <ViewForm
          key={saved}
          name=""
          note=""
          action="Save this view"
          onSave={(wording) => send("", "POST", { ...wording, query }, () => setSaved(saved + 1))}
        />
      </section>
      <Failed resource={listed} />
      <ul class="source-list saved-views" aria-label="Saved views">
        {listed.data.value?.map((one) => (
          <li key={one.id}>
            {changing === one.id ? (
              <ViewForm
                {...one}
                action="Save changes"
                onSave={(wording) =>
                  send(`/${one.id}`, "PUT", { ...wording, query: one.query }, () => setChanging(null))
                }
                onCancel={() => setChanging(null)}
              />
            ) : (
              <>
                <div>
                  <a class="link" dir="auto" href={`${storyPage(story.value.name)}?${one.query}`}>
                    {one.name}
                  </a>
                  <p class="quiet">{outline(one.query)}</p>
                  <Note text={one.note} />
                </div>
                <button
                  type="button"
                  class="button"
                  aria-label={`Edit ${one.name}`}
                  onClick={() => setChanging(one.id)}
                >
                  Edit
                </button>
                <Confirm
                  action="Delete"
                  agree="Delete the view"
                  question={`Delete “${one.name}”${one.note && " and its note"}?`}
                  onAgree={() => send(`/${one.id}`, "DELETE")}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SavedViews() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-haspopup="dialog"
        title="Save this view, or open a saved one"
        onClick={() => setOpen(true)}
      >
        Views
      </button>
      <Modal title="Saved views" open={open} onClose={() => setOpen(false)}>
        {open && <Contents />}
      </Modal>
    </>
  );
}
