import { Fragment } from "preact";
import { GapsBetween } from "../coverage/Gaps";
import { CurateButton, CurationDialog } from "../curation/CurationDialog";
import { lengthOf } from "../days/days";
import { formatPeriod } from "../days/format";
import { ExportMenu } from "../export/ExportMenu";
import { Live } from "../live/Live";
import { Reader } from "../reader/Reader";
import { ScopeBar } from "../scope/ScopeBar";
import { Settings } from "../settings/Settings";
import { RemovalToast } from "../sources/RemovalToast";
import { spanFor } from "../time-slider/windows";
import { timeline } from "../timeline/answers";
import { nameOf, zoomTo } from "../timeline/breakpoints";
import { Length } from "../timeline/Length";
import { MethodSwitch } from "../timeline/MethodSwitch";
import { Notes } from "../timeline/Notes";
import { Workings } from "../timeline/paper/Workings";
import { Scope } from "../timeline/Scope";
import { plural } from "../ui/numbers";
import { Wordmark } from "../ui/Wordmark";
import { commit, story, view } from "../view/store";
import { MOST_SENTENCES, set } from "../view/view";
import { chaptersOf } from "./chapters";
import { explorerPage, Item } from "./Item";

const LEADING_SHARE = 0.2;

function Sentences() {
  return (
    <select
      aria-label="Sentences for each breakpoint"
      onChange={(event) => commit(set({ sentences: event.currentTarget.selectedIndex || null }))}
    >
      {Array.from({ length: MOST_SENTENCES + 1 }, (_, count) => (
        <option key={count} selected={count === (view.value.sentences ?? 0)}>
          {count === 0 ? "Usual detail" : `${plural(count, "sentence")} each`}
        </option>
      ))}
    </select>
  );
}

export function Chronicle() {
  const { name, articles, outlets, opening } = story.value;
  const span = view.value.period ?? spanFor(opening, story.value);
  const points = timeline.data.value?.breakpoints ?? [];
  return (
    <>
      <header class="masthead">
        <Wordmark />
        <Live />
        <div class="tools">
          <a class="tool" href={explorerPage(view.value)}>
            Back to the explorer
          </a>
          <ExportMenu />
          <Settings />
        </div>
      </header>
      <ScopeBar />
      <main class="chronicle" aria-busy={timeline.stale}>
        <header>
          <p class="kicker">Timeline</p>
          <h1>{name}</h1>
          <p class="standfirst">
            {points.length > 0 ? plural(points.length, "turning point") : "Turning points"}, in the words of{" "}
            {plural(articles, "article")}
            {outlets > 1 && ` from ${plural(outlets, "outlet")}`}, {formatPeriod(story.value)}.
          </p>
        </header>
        <div class="chronicle-controls field-row">
          <Length />
          <Sentences />
          <MethodSwitch />
          <CurateButton />
          <Scope />
        </div>
        <Notes />
        <Workings {...span} />
        {chaptersOf(points, span).map(({ title, period, points: own }) => (
          <section key={title} class="chapter">
            <header>
              <h2>{title}</h2>
              {lengthOf(period) < lengthOf(span) && (
                <button
                  type="button"
                  class="citation"
                  aria-label={`Zoom in on ${title}`}
                  onClick={() => {
                    commit(zoomTo(period));
                    scrollTo(0, 0);
                  }}
                >
                  Zoom in
                </button>
              )}
            </header>
            <ol>
              {own.map((point) => (
                <Fragment key={nameOf(point)}>
                  {point === points[0] && <GapsBetween before={point} />}
                  <Item point={point} leading={point.rank <= LEADING_SHARE * points.length} />
                  <GapsBetween after={point} before={points[points.indexOf(point) + 1]} />
                </Fragment>
              ))}
            </ol>
          </section>
        ))}
      </main>
      <Reader />
      <RemovalToast />
      <CurationDialog />
    </>
  );
}
