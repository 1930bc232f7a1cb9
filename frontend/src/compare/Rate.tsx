import type { Side, SideKey, Support } from "./types";
import { nameOf, rateInWords } from "./words";

/** One side's rate as a bar, which is full at `most`. */
export function Rate({
  of,
  side,
  support,
  most,
}: {
  of: SideKey;
  side: Side;
  support: Support;
  most: number;
}) {
  return (
    <span class={`rate side-${of}`} title={nameOf(side)}>
      <span class="bar" style={{ "--share": `${(100 * support.share) / (most || 1)}%` }} />
      {rateInWords(support, side)}
    </span>
  );
}
