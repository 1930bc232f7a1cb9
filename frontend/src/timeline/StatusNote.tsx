import type { Breakpoint } from "../api/types";
import { STATUSES } from "./breakpoints";

/** How the articles know of a breakpoint. The paper's method does not say. */
export function StatusNote({ point: { status } }: { point: Breakpoint }) {
  if (!status) return null;
  return (
    <span class={`status ${status}`} title={STATUSES[status].meaning}>
      {STATUSES[status].name}
    </span>
  );
}
