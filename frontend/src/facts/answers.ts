import type { Query } from "../api/client";
import { followPending } from "../api/pending";
import type { FactAnswer } from "../api/types";
import { graphQuery } from "../graph/answers";
import { address, untilRest } from "../view/answers";
import { story, tab, view } from "../view/store";

const ASK_AGAIN_MS = 1000;
const MOST_FOUND = 100;

function wanted(): Query {
  const { find, by, window } = view.value;
  if (find.trim()) return { search: find, limit: MOST_FOUND, ...(by ? {} : window) };
  return by ? { by } : { summary: "true", ...graphQuery() };
}

export const facts = followPending<FactAnswer>(
  () =>
    tab.value === "facts" && story.value.has_facts ? address("/facts", { ...wanted(), wait: "false" }) : null,
  untilRest,
  ASK_AGAIN_MS,
);
