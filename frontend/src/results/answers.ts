import { follow } from "../api/resource";
import type { SearchResults } from "../api/types";
import { chosenGroup } from "../result-map/answers";
import { address, untilRest } from "../view/answers";
import { part, tab, thread, view } from "../view/store";

export const PAGE_SIZE = 20;
const page = part("page");

export const results = follow<SearchResults>(
  () =>
    tab.value !== "articles"
      ? null
      : address("/search", {
          term: thread.value,
          ...view.value.window,
          group: chosenGroup.value?.key ?? null,
          limit: PAGE_SIZE,
          offset: (page.value - 1) * PAGE_SIZE,
        }),
  untilRest,
);
