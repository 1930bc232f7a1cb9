import type { Comparison } from "../compare/types";
import type { Lean } from "../view/view";

/** The JSON of the HTTP API. Days are YYYY-MM-DD, and both ends of a range are inclusive. */
export type Day = string;

export interface Period {
  from: Day;
  to: Day;
}

/** The body of every 4xx and 5xx answer. */
export interface Failure {
  detail: string;
}

/** GET /api/stories answers { stories: StorySummary[] }. */
export interface StorySummary {
  name: string;
  language: string;
  articles: number;
  /** Both are null for a story without articles. */
  from: Day | null;
  to: Day | null;
}

export interface DayCount {
  date: Day;
  articles: number;
}

/** A long stretch without articles. */
export interface Gap extends Period {
  days: number;
  reason: "not_collected" | "not_in_scope";
  label: string;
  /** The whole story's articles of these days. */
  outside_scope: number;
}

/** GET /api/stories/{name} */
export interface Story extends StorySummary {
  from: Day;
  to: Day;
  language_name: string;
  /** Sentences on what the analysis lacks in this language. */
  language_missing: string[];
  has_facts: boolean;
  /** Rises with each import that adds articles. */
  mark: number;
  /** Articles left when each group of copies counts once. */
  counted: number;
  outlets: number;
  /** Changes whenever any answer about the story may have changed. */
  version: string;
  /** Only the days that have articles, in order. They sum to `articles`. */
  days: (DayCount & { counted: number })[];
  gaps: Gap[];
  /** The most eventful period. */
  opening: Period;
  /** Days far away from all the others, which are probably wrong. */
  odd_dates: Day[];
  /** With either, all else describes the scope's articles. */
  scope: string | null;
  as_of: Day | null;
  whole: Period & { articles: number };
}

export type TermKind = "word" | "phrase" | "person" | "organisation" | "place" | "name";

export interface GraphNode {
  /** Unique in a story, and the term's name in every request. */
  label: string;
  kind: TermKind;
  /** Occurrences: in the window for a node, else in the story. */
  count: number;
}

export interface GraphEdge {
  source: string;
  target: string;
  count: number;
  time_relevance: number;
  articles: number;
  /** In an overview: when the pair burst, and how strongly. */
  peak: (Period & { time_relevance: number }) | null;
  /** Added by the page, in a comparison. */
  compared?: { lean: Lean; colour: string; share: number; doubtful: boolean; description: string };
}

/** GET /api/stories/{name}/graph?from&to&theta1&theta2&limit&track&captions answers { graphs: [Graph] }. */
export interface Graph extends Period {
  /** The tracked term's label. It is the first node, even where it has no edges. */
  track: string | null;
  /** Counted articles in the window. */
  articles: number;
  /** An overview shows the strongest bursts inside a window too wide to burst as a whole. */
  mode: "bursts" | "overview";
  /** The thresholds in force: the user's, else ones that suit the window. */
  theta1: number;
  theta2: number;
  /** The highest time relevance that this window allows: story articles / window articles. */
  ceiling: number;
  /** The highest count of any pair in the window. */
  highest_count: number;
  /** How many edges pass the thresholds. `limit` asks for more of them, up to 300 on the page. */
  passing: number;
  nodes: GraphNode[];
  /** In order of prominence. */
  edges: GraphEdge[];
  substories: Substory[];
  /** Added by the page, if this is what it draws. */
  comparison?: Comparison;
}

/** A community of the graph, its leading term first. The caption comes only with `captions=true`. */
export interface Substory {
  terms: string[];
  caption: Quote | null;
}

/** GET /api/stories/{name}/eventfulness answers { periods: EventfulPeriod[] }. */
export interface EventfulPeriod extends Period {
  /** From 0 to 1. */
  score: number;
  edges: number;
  components: number;
  top_degree: number;
}

export interface TermSummary extends GraphNode {
  hidden: boolean;
  spellings: { text: string; count: number }[];
}

/** GET /api/stories/{name}/terms?find&kind&limit */
export interface TermList {
  total: number;
  terms: TermSummary[];
}

/** GET /api/stories/{name}/term?label */
export interface TermDetails extends TermSummary {
  days: DayCount[];
  /** Null if only articles that were updated after their date mention it. */
  first: Quote | null;
}

export type EditAction = "hide" | "rename" | "merge" | "split" | "phrase" | "separate";

export interface Edit {
  id: number;
  action: EditAction;
  term: string;
  other: string;
  description: string;
}

/** GET and POST /api/stories/{name}/edits, and DELETE /api/stories/{name}/edits/{id} */
export interface Edits {
  version: string;
  edits: Edit[];
}

export interface ArticleHead {
  id: string;
  date: Day;
  /** Title, source and url may each be empty. */
  title: string;
  source: string;
  url: string;
  file: string;
  record: string;
  /** The date as it was read, if the user has corrected it. */
  original_date: Day | null;
  /** The story's mark when the article came. */
  mark: number;
  /** The correction notice of the article, or of its corrected copy. */
  correction: string | null;
  /** The latest day after its date that it tells of in the past tense. */
  updated: Day | null;
}

export type Cited = Omit<ArticleHead, "id">;

/** The independent articles that say the same, its own among them, and their named outlets. */
export interface SupportCount {
  articles: number;
  outlets: number;
}

export interface Sentence {
  /** Its number within the article. A headline is sentence 0. */
  sentence: number;
  text: string;
  /** The same text, cut at the highlighted words. */
  parts: { text: string; match: boolean }[];
}

export interface SearchHit extends ArticleHead {
  /** The article's first sentence, to stand in for a missing title. */
  lead: string;
  /** Times that the terms stand together here. For an edge's two terms these sum to its count. */
  mentions: number;
  sentences: Sentence[];
  /** Near-copies of this article among the results, folded into it. */
  copies: ArticleHead[];
}

/** GET /api/stories/{name}/search?term=a&term=b&from&to&limit&offset. No term: the window's articles. */
export interface SearchResults {
  total: number;
  /** How many of them have the terms standing together. These come first. */
  together: number;
  articles: SearchHit[];
}

/** GET /api/stories/{name}/articles/{id}?term=a&term=b */
export interface ArticleView extends ArticleHead {
  headline: Sentence | null;
  paragraphs: Sentence[][];
  copies: ArticleHead[];
}

/** A sentence in a source's own words. `article` is the article's id, `date` its day. */
export interface Quote extends Sentence, Cited {
  article: string;
}

/** GET /api/stories/{name}/edge?source&target&from&to */
export interface EdgeEvidence {
  count: number;
  articles: { article: string; count: number }[];
  best: Quote | null;
}

/** A short statement drawn from a sentence. In a window's summary it names the edges that it tells of. */
export interface Fact extends Omit<Quote, "parts"> {
  /** Its number among the sentence's facts. */
  fact: number;
  support: SupportCount;
  edges?: { source: string; target: string }[];
}

export interface Unfinished {
  /** With `wait=false`: the share of the reading that this answer still lacks. At 0 it is final. */
  pending: number;
}

/** GET /api/stories/{name}/edge/fact?source&target&from&to */
export interface EdgeFact extends Unfinished {
  fact: Fact | null;
}

export interface FactPeriod extends Period {
  articles: number;
  facts: Fact[];
}

/** GET /api/stories/{name}/facts, with `summary`, `search` or `by`. */
export type FactAnswer = Unfinished &
  ({ facts: Fact[] } | { facts: Fact[]; total: number } | { periods: FactPeriod[] });

export type Status = "reported" | "recalled" | "planned";

export interface Evidence {
  /** Sentences that name the date, and the articles that hold them. */
  mentions: number;
  mentioning_articles: number;
  /** Articles published on the date, and usually in as long a time around it. */
  articles: number;
  usual_articles: number;
  /** From 0 to 1. */
  theme_shift: number;
}

export interface Breakpoint {
  /** A month is its first day. */
  date: Day;
  /** 1 is the most important. */
  rank: number;
  summary: Quote[];
  /** For its first sentence. */
  support: SupportCount;
  /** These four come with the default method. `lead_in`: the sentence before one that cannot stand alone. */
  lead_in?: string | null;
  precision?: "day" | "month";
  status?: Status;
  evidence?: Evidence;
  /** And so do these, the user's. `substituted`: the chosen sentence's article is not there. */
  pinned?: boolean;
  substituted?: boolean;
  note?: string | null;
  /** With the paper's: the words that the sentences were ranked by. */
  signature?: string[];
}

/** GET /api/stories/{name}/timeline?from&to&length&sentences&term, in date order. */
export interface Timeline {
  breakpoints: Breakpoint[];
  /** The most breakpoints that there may be. */
  available: number;
  note: string | null;
}

/** GET /api/stories/{name}/timeline/evidence?date&precision&term */
export interface DayEvidence {
  sentences: Quote[];
}

export interface PaperInterval extends Period {
  articles: number;
  level: number;
  null: boolean;
  /** Both are empty in a null interval. A theme has one strength for each of the days. */
  days: Day[];
  themes: { words: string[]; background: boolean; strengths: number[] }[];
}

/** With `method=paper`. With `wait=false` too, a new run answers with a Job instead. */
export interface PaperTimeline extends Timeline {
  null_share: number;
  levels: { level: number; rate: number; null: boolean }[];
  intervals: PaperInterval[];
  variation: { date: Day; value: number | null }[];
}
