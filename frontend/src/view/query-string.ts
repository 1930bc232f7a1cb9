import { flag, queryString } from "../api/client";
import type { Period, Story } from "../api/types";
import { joined } from "../cart/terms";
import { isDay, overlaps, trim } from "../days/days";
import {
  CART_SIZE,
  LEANS,
  MOST_BREAKPOINTS,
  MOST_EDGES,
  MOST_SENTENCES,
  SCHEMES,
  TABS,
  UNITS,
  type View,
} from "./view";

const LARGEST = 1_000_000;

function readWindow(from: string | null, to: string | null, story: Story): Period {
  if (!isDay(from) && !isDay(to)) return story.opening;
  const asked = { from: isDay(from) ? from : story.from, to: isDay(to) ? to : story.to };
  return asked.from <= asked.to && overlaps(asked, story) ? trim(asked, story) : story.opening;
}

/** Whatever makes no sense in the query string keeps its default. */
export function readView(search: string, story: Story): View {
  const query = new URLSearchParams(search);
  function decimal(key: string, low: number, high = LARGEST): number | null {
    const value = Number(query.get(key) || Number.NaN);
    return low <= value && value <= high ? value : null;
  }
  function whole(key: string, low: number, high = LARGEST): number | null {
    const value = decimal(key, low, high);
    return Number.isInteger(value) ? value : null;
  }
  const oneOf = <Value>(key: string, values: readonly Value[]) =>
    values.find((value) => value === query.get(key)) ?? null;
  const [source, target, article] = ["source", "target", "article"].map((key) => query.get(key));
  const [since = null, until = null] = query.get("period")?.split("_") ?? [];
  const threaded = oneOf("threaded", ["true", "false"]);
  const [vsFrom, vsTo, outlets] = [query.get("vs_from"), query.get("vs_to"), query.getAll("outlet")];
  const versus = isDay(vsFrom) || isDay(vsTo) ? readWindow(vsFrom, vsTo, story) : null;
  return {
    scope: story.scope,
    asOf: story.as_of,
    window: readWindow(query.get("from"), query.get("to"), story),
    versus,
    outlets,
    versusOutlets: query.getAll("vs_outlet"),
    side: oneOf("side", LEANS),
    theta1: whole("theta1", 1),
    theta2: decimal("theta2", 0),
    limit: whole("limit", 1, MOST_EDGES),
    scheme: oneOf("scheme", SCHEMES) ?? SCHEMES[0],
    table: query.get("table") === "true",
    sort: query.get("sort"),
    length: whole("length", 1, MOST_BREAKPOINTS),
    sentences: whole("sentences", 1, MOST_SENTENCES),
    method: oneOf("method", ["paper"] as const),
    period: isDay(since) && isDay(until) && since <= until ? { from: since, to: until } : null,
    nullStates: whole("null_states", 0),
    threaded: threaded === null ? null : threaded === "true",
    why: query.get("why"),
    support: query.get("support"),
    cart: joined([], query.getAll("term")).slice(0, CART_SIZE),
    edge: source && target && source !== target ? { source, target } : null,
    track: query.get("track")?.trim() || null,
    share: query.get("curve") === "share",
    substory: query.get("substory"),
    tab: oneOf("tab", TABS),
    find: query.get("find") ?? "",
    by: oneOf("by", UNITS),
    map: query.get("map") === "true",
    group: query.get("group"),
    mentions: {
      query: query.get("query") ?? "",
      figures: query.get("figures") === "true",
      figure: query.get("figure") || null,
      inWindow: query.get("within") === "window",
      furniture: query.get("furniture") === "true",
    },
    page: whole("page", 1) ?? 1,
    reading: article ? { article, sentence: whole("sentence", 0) } : null,
  };
}

export const writeView = (view: View): string =>
  queryString({
    scope: view.scope,
    as_of: view.asOf,
    ...view.window,
    vs_from: view.versus?.from ?? null,
    vs_to: view.versus?.to ?? null,
    outlet: view.outlets,
    vs_outlet: view.versusOutlets,
    side: view.side,
    theta1: view.theta1,
    theta2: view.theta2,
    limit: view.limit,
    scheme: view.scheme === SCHEMES[0] ? null : view.scheme,
    table: flag(view.table),
    sort: view.table ? view.sort : null,
    length: view.length,
    sentences: view.sentences,
    method: view.method,
    period: view.period && `${view.period.from}_${view.period.to}`,
    threaded: view.threaded,
    null_states: view.nullStates,
    why: view.why,
    support: view.support,
    term: view.cart,
    ...view.edge,
    track: view.track,
    curve: view.share ? "share" : null,
    substory: view.substory,
    tab: view.tab,
    find: view.find || null,
    by: view.by,
    map: flag(view.map),
    group: view.group,
    query: view.mentions.query || null,
    figures: flag(view.mentions.figures),
    figure: view.mentions.figure,
    within: view.mentions.inWindow ? "window" : null,
    furniture: flag(view.mentions.furniture),
    page: view.page > 1 ? view.page : null,
    ...view.reading,
  });
