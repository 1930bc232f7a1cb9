import { computed } from "@preact/signals";
import { follow } from "../api/resource";
import type { TermDetails } from "../api/types";
import { address } from "../view/answers";
import { commit, part } from "../view/store";
import { set } from "../view/view";

export const trackedLabel = part("track");
export const asShare = part("share");

const details = follow<TermDetails>(
  () => trackedLabel.value && address("/term", { label: trackedLabel.value }),
);

export const tracked = computed(() => (details.stale.value ? null : details.data.value));

/** Null stops tracking. */
export const track = (term: string | null) =>
  commit(set({ track: term, edge: null, substory: null, limit: null, page: 1 }));
