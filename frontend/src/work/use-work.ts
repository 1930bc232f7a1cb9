import { useState } from "preact/hooks";
import { messageOf } from "../api/client";
import { changed } from "../live/changes";
import type { OnProgress, Progress } from "./jobs";

export interface Status<Result> {
  progress?: Progress;
  error?: string;
  done?: Result;
}

/** Makes one change to the library at a time, and keeps its status for display. */
export function useWork<Result>() {
  const [status, setStatus] = useState<Status<Result>>({});
  const tell: OnProgress = (progress) => setStatus({ progress });

  async function run(stage: string, work: (tell: OnProgress) => Promise<Result>) {
    tell({ stage, share: null });
    try {
      setStatus({ done: await work(tell) });
    } catch (error) {
      setStatus({ error: messageOf(error) });
    }
    // Even work that fails may leave something, such as a search to resume.
    changed();
  }

  return { status, busy: status.progress !== undefined, run, clear: () => setStatus({}) };
}
