import { type Query, respond } from "../api/client";
import { address } from "../view/answers";

const KEPT_MS = 60_000;

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Fetched rather than linked to, so that the menu can show a wait or a refusal. */
export async function fetched(url: string): Promise<File> {
  const response = await respond(url);
  const name = response.headers.get("Content-Disposition")?.match(/(?:''|")([^"]+)/)?.[1] ?? "";
  return new File([await response.blob()], decodeURIComponent(name));
}

export const exported = (query: Query, path = "/export") => fetched(address(path, query));
