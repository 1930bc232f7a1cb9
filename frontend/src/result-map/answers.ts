import { computed } from "@preact/signals";
import { follow } from "../api/resource";
import type { ArticleHead, Day, Period } from "../api/types";
import { address, untilRest } from "../view/answers";
import { commit, part, tab, thread, view } from "../view/store";
import { set } from "../view/view";

export interface Dot {
  id: string;
  date: Day;
  source: string;
  x: number;
  y: number;
}

export interface Group {
  key: string;
  terms: string[];
  articles: number;
  mostly: Period;
  typical: ArticleHead & { lead: string };
  /** In dots' widths. */
  x: number;
  y: number;
  radius: number;
  dots: Dot[];
}

export const mapShown = part("map");
const key = part("group");

export const map = follow<{ total: number; groups: Group[] }>(
  () =>
    tab.value === "articles" && mapShown.value
      ? address("/map", { term: thread.value, ...view.value.window })
      : null,
  untilRest,
);

/** Other results have other groups, so a choice holds only while a group has its key. */
export const chosenGroup = computed(
  () => (!map.stale.value && map.data.value?.groups.find((group) => group.key === key.value)) || null,
);

export const toggleGroup = (group: Group) =>
  commit(set({ group: group === chosenGroup.value ? null : group.key, page: 1 }));

export const nameOf = (group: Group) => group.terms.join(" · ") || group.key;
