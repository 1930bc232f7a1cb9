import { failureText, request } from "../api/client";
import { formatCount } from "../ui/numbers";
import type { OnProgress } from "../work/jobs";
import { pathOf } from "./files";

const MOST_FILES = 1000;
const MEGABYTE = 2 ** 20;
const UNSENT = "The upload failed. Check that the files are still there, and that Storyscope is running.";

/** A browser may not show a refusal that comes while it is still sending. */
async function checkSize(files: File[]) {
  if (files.length > MOST_FILES) {
    throw new Error(`That is more than ${formatCount(MOST_FILES)} files. Zip them, and drop the zip file.`);
  }
  const { max_bytes } = await request<{ max_bytes: number }>("/api/uploads");
  if (files.reduce((bytes, { size }) => bytes + size, 0) > max_bytes) {
    const most = formatCount(Math.round(max_bytes / MEGABYTE));
    throw new Error(`This server takes up to ${most} MB at a time. Zip the files, or add them in parts.`);
  }
}

/** Resolves to the upload's id. Unlike fetch, XMLHttpRequest tells how far it has come. */
export async function upload(files: File[], tell: OnProgress, signal: AbortSignal): Promise<string> {
  await checkSize(files);
  signal.throwIfAborted();
  const form = new FormData();
  for (const file of files) form.append("files", file, pathOf(file));
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    signal.onabort = () => sending.abort();
    sending.open("POST", "/api/uploads");
    sending.responseType = "json";
    sending.upload.onprogress = ({ loaded, total }) => tell({ stage: "Uploading", share: loaded / total });
    sending.onerror = () => reject(new Error(UNSENT));
    sending.onload = () => {
      const { status, response } = sending;
      if (status < 400) resolve(response.id);
      else reject(new Error(failureText(status, response)));
    };
    sending.send(form);
  });
}

/** The server clears away in time what this fails to. */
export const discard = (id: string) => request(`/api/uploads/${id}`, "DELETE").catch(() => {});
