import type { TermKind, TermSummary } from "../api/types";
import { plural } from "../ui/numbers";

export const KIND_NAMES: Record<TermKind, string> = {
  person: "Person",
  organisation: "Organisation",
  place: "Place",
  name: "Name",
  phrase: "Phrase",
  word: "Word",
};

export const describeTerm = ({ kind, count }: TermSummary) =>
  `${KIND_NAMES[kind]}, ${plural(count, "mention")}`;
