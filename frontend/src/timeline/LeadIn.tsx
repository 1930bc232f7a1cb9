import type { Breakpoint } from "../api/types";

export function LeadIn({ point: { lead_in } }: { point: Breakpoint }) {
  if (!lead_in) return null;
  return (
    <span class="lead-in" title="The sentence before it in the article">
      {lead_in}{" "}
    </span>
  );
}
