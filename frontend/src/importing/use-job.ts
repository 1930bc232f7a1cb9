import { useState } from "preact/hooks";
import { messageOf } from "../api/client";
import type { Job } from "../api/types";
import { finished, type OnProgress, type Progress } from "./jobs";

export interface JobStatus {
  progress?: Progress;
  error?: string;
  done?: Job;
}

/** Runs one job at a time and keeps its status for display. */
export function useJob(onDone: (job: Job) => void) {
  const [status, setStatus] = useState<JobStatus>({});
  const tell: OnProgress = (progress) => setStatus({ progress });

  async function run(start: (tell: OnProgress) => Promise<Job>) {
    tell({ stage: "Starting", share: null });
    try {
      const done = await finished(await start(tell), tell);
      setStatus({ done });
      onDone(done);
    } catch (error) {
      setStatus({ error: messageOf(error) });
    }
  }

  return { status, run, clear: () => setStatus({}) };
}
