import { follow } from "../api/resource";
import { address, untilRest } from "../view/answers";
import { type Pair, samePair } from "../view/view";
import { comparing, sidesQuery } from "./sides";
import type { Comparison, Difference } from "./types";
import { leanOf } from "./words";

/** The comparison once more, with its sentences, which can wait until a drag rests. */
export const quoted = follow<Comparison>(
  () => (comparing.value ? address("/compare", { ...sidesQuery(), sentences: "true" }) : null),
  untilRest,
);

export const bestOf = (edge: Difference) => edge[leanOf(edge.verdict) === "b" ? "b" : "a"].best;

export function sentenceFor(pair: Pair) {
  const edge = quoted.stale.value ? null : quoted.data.value?.edges.find((each) => samePair(each, pair));
  return edge && bestOf(edge);
}
