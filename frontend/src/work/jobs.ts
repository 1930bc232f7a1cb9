import { request } from "../api/client";
import { sleep } from "../api/sleep";
import type { Job } from "../importing/types";

const POLL_MS = 200;

export interface Progress {
  stage: string;
  share: number | null;
  cancel?(): void;
}

export type OnProgress = (progress: Progress) => void;

/** Follows a job to its end, and rejects with its error if it fails or is cancelled. */
export async function finished(started: Job, tell: OnProgress): Promise<Job> {
  let job = started;
  const address = `/api/jobs/${job.id}`;
  // If the server is gone, the next poll says so.
  const cancel = () => void request(address, "DELETE").catch(() => {});
  while (job.state === "running") {
    tell(job.is_cancelling ? { stage: "Cancelling", share: null } : { ...job, cancel });
    await sleep(POLL_MS);
    job = await request<Job>(address);
  }
  if (job.error !== null) throw new Error(job.error);
  return job;
}

/** Starts a job and follows it to its end. */
export const runJob = async (tell: OnProgress, url: string, method = "POST", body?: object) =>
  finished(await request<Job>(url, method, body), tell);
