import { follow } from "../api/resource";
import type { Day, Timeline } from "../api/types";
import { spanFor, startingAt } from "../time-slider/windows";
import { address, untilRest } from "../view/answers";
import { commit, story, view } from "../view/store";
import { moveWindow } from "../view/view";

export const timeline = follow<Timeline>(() => address("/timeline", { dates: view.value.dates }), untilRest);

export function goToBreakpoint(day: Day): void {
  const bounds = spanFor({ from: day, to: day }, story.value);
  commit(moveWindow(startingAt(day, view.value.window, bounds)));
}
