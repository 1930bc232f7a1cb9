import { addDays } from "../days/days";

const GDELT_BEGINS = "2017-01-01";

function Links() {
  return (
    <label class="field">
      Links to articles, one on each line
      <textarea name="urls" rows={7} required placeholder="https://…" spellcheck={false} />
      <span class="quiet">Each page is fetched and read for its date, headline and text.</span>
    </label>
  );
}

function Feed() {
  return (
    <>
      <label class="field">
        Address of an RSS, Atom or JSON feed
        <input type="text" name="url" inputMode="url" required placeholder="https://…" />
        <span class="quiet">New entries keep coming for as long as Storyscope is running.</span>
      </label>
      <label class="field">
        Keywords (optional)
        <input type="text" name="keywords" placeholder="harbour, sea wall, flood*" />
        <span class="quiet">Between commas. Only entries with one of them are taken.</span>
      </label>
    </>
  );
}

function Gdelt() {
  const today = new Date().toISOString().slice(0, 10);
  const days = { type: "date", required: true, min: GDELT_BEGINS, max: today } as const;
  return (
    <>
      <label class="field">
        Search for
        <input type="text" name="query" required placeholder={'"sea wall" (flood OR storm)'} />
        <span class="quiet">
          GDELT is a free index of online news since 2017. A search takes minutes, and can be resumed.
        </span>
      </label>
      <div class="fields">
        <label class="field">
          From
          <input name="from" defaultValue={addDays(today, -30)} {...days} />
        </label>
        <label class="field">
          To
          <input name="to" defaultValue={today} {...days} />
        </label>
        <label class="field">
          Most articles
          <input type="number" name="limit" required min={1} defaultValue="1000" />
        </label>
      </div>
    </>
  );
}

/** The ways in that fetch. A field's name is its name in the request. */
export const ONLINE = {
  links: { Fields: Links, path: "/urls", action: "Import links" },
  feed: { Fields: Feed, path: "/feeds", action: "Follow feed" },
  gdelt: { Fields: Gdelt, path: "/gdelt", action: "Search and import" },
};

export const FOLLOWED = "The story now follows this feed. “Sources” shows how that goes, and can end it.";

export function bodyOf(form: HTMLFormElement) {
  const { urls, ...others } = Object.fromEntries(new FormData(form));
  return urls === undefined ? others : { urls: [urls] };
}
