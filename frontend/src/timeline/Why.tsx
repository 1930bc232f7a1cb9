import { follow } from "../api/resource";
import type { Breakpoint, DayEvidence, Evidence, PaperTimeline } from "../api/types";
import { Quotation } from "../reader/Quotation";
import { Failed } from "../ui/Failed";
import { formatCount, formatShare, plural } from "../ui/numbers";
import { address } from "../view/answers";
import { commit, part } from "../view/store";
import { set } from "../view/view";
import { paper, timeline, timelineTerms } from "./answers";
import { nameOf } from "./breakpoints";
import { describeVariation } from "./paper/Variation";

const QUOTED = 3;
const THEME_WORDS = 5;

const why = part("why");

const mentions = follow<DayEvidence>(() => {
  const point = timeline.data.value?.breakpoints.find((each) => nameOf(each) === why.value);
  if (!point?.precision || timeline.stale.value) return null;
  return address("/timeline/evidence", {
    date: point.date,
    precision: point.precision,
    term: timelineTerms.value,
  });
});

const unitOf = (point: Breakpoint) => point.precision ?? "day";

export function WhyButton({ point, brief }: { point: Breakpoint; brief?: boolean }) {
  const name = `Why this ${unitOf(point)}`;
  const open = why.value === nameOf(point);
  return (
    <button
      type="button"
      class="citation"
      aria-label={name}
      title={name}
      aria-expanded={open}
      onClick={() => commit(set({ why: open ? null : nameOf(point) }))}
    >
      {brief ? "Why?" : name}
    </button>
  );
}

function Grounds({ point, evidence }: { point: Breakpoint; evidence: Evidence }) {
  const { mentioning_articles, articles, usual_articles, theme_shift } = evidence;
  const others = (mentions.stale.value ? [] : (mentions.data.value?.sentences ?? []))
    .filter(({ text }) => !point.summary.some((quote) => quote.text === text))
    .slice(0, QUOTED);
  return (
    <>
      <dl>
        <dt>Mentions</dt>
        <dd>
          {evidence.mentions === 0
            ? "No sentence names the date"
            : `Named in ${plural(evidence.mentions, "sentence")} of ${plural(mentioning_articles, "article")}`}
        </dd>
        <dt>Volume</dt>
        <dd>
          {articles === 0
            ? `No article that ${unitOf(point)}`
            : `${plural(articles, "article")}, against a usual ${formatCount(Number(usual_articles.toFixed(1)))}`}
        </dd>
        <dt>Theme shift</dt>
        <dd>{theme_shift === 0 ? "None" : `${formatShare(theme_shift)} of the wording is new`}</dd>
      </dl>
      <Failed resource={mentions} />
      {others.map((quote) => (
        <Quotation key={quote.article} quote={quote} />
      ))}
    </>
  );
}

function PaperGrounds({ point, run }: { point: Breakpoint; run: PaperTimeline }) {
  const variation = run.variation.find(({ date }) => date === point.date)?.value;
  const interval = run.intervals.findLast(({ days }) => days.includes(point.date));
  const day = interval?.days.indexOf(point.date) ?? 0;
  const [strongest] =
    interval?.themes
      .filter(({ background }) => !background)
      .map(({ words, strengths }) => ({ words, strength: strengths[day] ?? 0 }))
      .sort((a, b) => b.strength - a.strength) ?? [];
  return (
    <dl>
      <dt>Variation</dt>
      <dd>
        {describeVariation(variation ?? null)}; ranked {point.rank} of {run.available}
      </dd>
      <dt>Activeness</dt>
      <dd>
        Level {interval?.level} of {run.levels.length}
      </dd>
      <dt>Top theme</dt>
      <dd>
        {strongest &&
          `${strongest.words.slice(0, THEME_WORDS).join(", ")} (${formatShare(strongest.strength)})`}
      </dd>
      <dt>Signature</dt>
      <dd>{point.signature?.slice(0, 2 * THEME_WORDS).join(", ")}</dd>
    </dl>
  );
}

function reveal(panel: HTMLElement | null) {
  panel?.scrollIntoView({ block: "nearest" });
}

export function Why({ point }: { point: Breakpoint }) {
  if (why.value !== nameOf(point)) return null;
  return (
    <div class="why" aria-busy={mentions.stale} ref={reveal}>
      {point.evidence && <Grounds point={point} evidence={point.evidence} />}
      {paper.value && <PaperGrounds point={point} run={paper.value} />}
    </div>
  );
}
