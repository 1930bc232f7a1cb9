import type { Resource } from "../api/resource";

/** Fills a pane until its first answer. Later ones are awaited behind the last, dimmed. */
export function Waiting({ resource, children }: { resource: Resource<unknown>; children: string }) {
  const { stale, data, error } = resource;
  if (!stale.value || data.value || error.value) return null;
  return <p class="explanation waiting">{children}…</p>;
}
