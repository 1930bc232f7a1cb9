import { signal } from "@preact/signals";
import { request } from "../api/client";
import { sleep } from "../api/sleep";
import type { Period, Unfinished } from "../api/types";
import { address } from "../view/answers";
import type { Progress } from "../work/jobs";
import { fetched } from "./files";

const POLL_MS = 500;
const CANCELLED = "Cancelled. What has been read is kept.";

/** Kept here, as the wait goes on when the menu is closed. */
export const factsProgress = signal<Progress | null>(null);

/** The table is always whole, so its days' articles are read first, which can take minutes. */
export async function factsTable(period: Period | null, search: string | null): Promise<File> {
  const state = address("/facts", { ...period, limit: 1, wait: "false" });
  const table = address("/export", { as: "csv", table: "facts", search, ...period });
  const cancelled = new Promise<never>((_, reject) => {
    const cancel = () => reject(new Error(CANCELLED));
    factsProgress.value = { stage: "Reading for facts", share: null, cancel };
  });
  const unlessCancelled = <T>(step: Promise<T>) => Promise.race([step, cancelled]);
  const tell = (stage: string, share: number | null) => {
    factsProgress.value = { ...factsProgress.value, stage, share };
  };
  try {
    for (;;) {
      const { pending } = await unlessCancelled(request<Unfinished>(state));
      if (!pending) break;
      tell("Reading for facts", 1 - pending);
      await unlessCancelled(sleep(POLL_MS));
    }
    tell("Counting each fact’s support", null);
    return await unlessCancelled(fetched(table));
  } finally {
    factsProgress.value = null;
  }
}
