import type { TermSummary } from "../api/types";
import { formatCount } from "../ui/numbers";
import { KIND_NAMES } from "./kinds";

/** One row of a list of terms. */
export function TermName({ term: { label, kind, count, hidden } }: { term: TermSummary }) {
  return (
    <>
      <span class="label">{label}</span>
      <span class="quiet">
        {hidden && "Hidden · "}
        {KIND_NAMES[kind]} · {formatCount(count)}
      </span>
    </>
  );
}
