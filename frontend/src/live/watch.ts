import { messageOf, request, storyApi } from "../api/client";
import { changes } from "./changes";
import type { StoryState } from "./types";

const POLL_MS = 1000;

/**
 * Asks for a story's state each second while the tab is visible, and at once after a change.
 * `onTrouble` hears why that failed, or null if it did not. Returns the way to stop.
 */
export function watchVersion(
  name: string,
  onState: (state: StoryState) => unknown,
  onTrouble: (message: string | null) => void = () => {},
) {
  let busy = false;
  async function look() {
    if (busy || document.hidden) return;
    busy = true;
    const trouble = await request<StoryState>(storyApi(name, "/version"))
      .then(onState)
      .then(() => null, messageOf);
    busy = false;
    onTrouble(trouble);
  }
  const timer = setInterval(look, POLL_MS);
  const unsubscribe = changes.subscribe((count) => count > 0 && void look());
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
