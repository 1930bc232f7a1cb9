import { request } from "../api/client";
import type { Job } from "./types";

const POLL_MS = 200;

export interface Progress {
  stage: string;
  share: number | null;
}

export type OnProgress = (progress: Progress) => void;

/** Follows a job to its end, and rejects with its error if it fails. */
export async function finished(started: Job, tell: OnProgress): Promise<Job> {
  let job = started;
  while (job.state === "running") {
    tell(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await request<Job>(`/api/jobs/${job.id}`);
  }
  if (job.error !== null) throw new Error(job.error);
  return job;
}
