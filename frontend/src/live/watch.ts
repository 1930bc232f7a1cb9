import { messageOf, request, storyApi } from "../api/client";
import { changes } from "./changes";
import type { StoryState } from "./types";

const POLL_MS = 1000;
const EXPECTANT_MS = 150;

/**
 * Asks for a story's state while the tab is visible: each second, sooner while a new version is being
 * made, and at once after a change. `onTrouble` hears why that failed, or null. Returns the way to stop.
 */
export function watchVersion(
  name: string,
  onState: (state: StoryState) => unknown,
  onTrouble: (message: string | null) => void = () => {},
) {
  let busy = false;
  let stopped = false;
  let soon: number | undefined;
  async function look() {
    if (busy || stopped || document.hidden) return;
    busy = true;
    clearTimeout(soon);
    try {
      const state = await request<StoryState>(storyApi(name, "/version"));
      await onState(state);
      if (state.updating) soon = setTimeout(look, EXPECTANT_MS);
      onTrouble(null);
    } catch (error) {
      onTrouble(messageOf(error));
    }
    busy = false;
  }
  const timer = setInterval(look, POLL_MS);
  const unsubscribe = changes.subscribe((count) => count > 0 && void look());
  return () => {
    stopped = true;
    clearInterval(timer);
    unsubscribe();
  };
}
