import { failureText, request, storyApi } from "../api/client";
import type { Job } from "../api/types";

const POLL_MS = 200;
const UNSENT = "The upload failed. Check that these are files, not folders, and that Storyscope is running.";

export type DateOrder = "dmy" | "mdy";

export interface Progress {
  stage: string;
  share: number | null;
}

export type OnProgress = (progress: Progress) => void;

/** Starts an import. Unlike fetch, XMLHttpRequest tells how far an upload has come. */
export function upload(
  story: string,
  files: File[],
  order: DateOrder | null,
  tell: OnProgress,
): Promise<Job> {
  const form = new FormData();
  for (const file of files) form.append("files", file);
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", storyApi(story, "/import", { wait: "false", date_order: order }));
    sending.responseType = "json";
    sending.upload.onprogress = ({ loaded, total }) => tell({ stage: "Uploading", share: loaded / total });
    sending.onerror = () => reject(new Error(UNSENT));
    sending.onload = () => {
      const { status, response } = sending;
      if (status < 400) resolve(response);
      else reject(new Error(failureText(status, response)));
    };
    sending.send(form);
  });
}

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
