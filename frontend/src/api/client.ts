import type { Failure } from "./types";

type Value = string | number | boolean | null;
export type Query = Record<string, Value | readonly string[]>;

const NO_CONTENT = 204;
const UNREACHABLE = "Storyscope is not answering. Check that it is still running.";

/** A list repeats its key, and null is left out. */
export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => (value === null ? [] : [[key, String(value)]])),
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** A switch that is off is left out. */
export const flag = (on: boolean) => on || null;

export const storyPage = (name: string) => `/stories/${encodeURIComponent(name)}`;

export const storyApi = (name: string, path = "", query: Query = {}) =>
  `/api${storyPage(name)}${path}${queryString(query)}`;

export const failureText = (status: number, body: Failure | null) =>
  body?.detail ?? `Storyscope could not answer (error ${status}).`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Rejects with a message fit to show. */
export async function respond(url: string, method = "GET", body?: object): Promise<Response> {
  const json = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(url, { method, ...json }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  throw new Error(failureText(response.status, await response.json().catch(() => null)));
}

export async function request<T>(url: string, method = "GET", body?: object): Promise<T> {
  const response = await respond(url, method, body);
  return response.status === NO_CONTENT ? (undefined as T) : response.json();
}
