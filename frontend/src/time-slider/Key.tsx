import { useMemo } from "preact/hooks";
import { asShare, tracked } from "../tracking/answers";
import { heightsOf } from "../tracking/heights";
import { formatCount, formatShare, plural } from "../ui/numbers";
import { story } from "../view/store";
import { type Axis, barsOf, peakOf } from "./axis";

/** What is drawn on the slider. */
export function Key({ axis }: { axis: Axis }) {
  const { days } = story.value;
  const peak = useMemo(() => peakOf(barsOf(days, axis)), [days, axis]);
  const term = tracked.value;
  const most = term ? Math.max(0, ...heightsOf(term, story.value, axis, asShare.value).values()) : 0;
  return (
    <div class="slider-key quiet">
      {term && (
        <span class="key-curve" title={`Articles that mention ${term.label}, on a scale of their own`}>
          <span>{term.label}</span>, up to {asShare.value ? formatShare(most) : plural(most, "article")}
        </span>
      )}
      <span class="key-bars">
        Articles {axis.bin.name}, up to {formatCount(peak)}
      </span>
      <button type="button" class="key-band link" popovertarget="about-slider">
        Eventfulness
      </button>
      <div id="about-slider" class="popover" popover="auto">
        <p>
          <strong>Eventfulness</strong> is the band above the bars. It is darker where a period’s graph has
          more bursting edges, more separate parts and busier terms, as it does when something happens.
        </p>
        <p>
          <strong>Diamonds</strong> are the timeline’s breakpoints. Click one, or the band, to go there.
        </p>
        <p>
          <strong>Hatching</strong> marks a long stretch for which no articles were collected, and dots one in
          which the scope keeps none.
        </p>
        <p>
          <strong>The blue window</strong> can be dragged to scan the story. Pull an end to zoom.
        </p>
      </div>
    </div>
  );
}
