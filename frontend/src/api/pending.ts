import { effect } from "@preact/signals";
import { follow, type Resource } from "./resource";
import type { Unfinished } from "./types";

/** Like `follow`, for answers that the server is still adding to: asks again until they are final. */
export function followPending<T extends Unfinished>(
  address: () => string | null,
  rest: () => number,
  pause: number,
): Resource<T> {
  const resource = follow<T>(address, rest);
  effect(() => {
    if (resource.stale.value || !resource.data.value?.pending) return;
    const timer = setTimeout(resource.reload, pause);
    return () => clearTimeout(timer);
  });
  return resource;
}
