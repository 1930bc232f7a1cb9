import { signal } from "@preact/signals";
import { focusPart } from "../ui/focus";
import { stored } from "../ui/storage";

const KEY = "storyscope.hints";

const HINTS = {
  line: [
    "A line joins terms",
    "that the articles put together unusually often on these days. Wider is more often.",
  ],
  pick: ["Click a line", "to read the sentences behind it, or a term to follow it through the story."],
  drag: ["Drag the blue window", "below the graph to see the story change. Pull an end for more days."],
};

const shown = signal(stored(() => localStorage.getItem(KEY)) === null);

export function showHints(): void {
  shown.value = true;
  requestAnimationFrame(() => focusPart(document.querySelector(".hints")));
}

function dismiss() {
  shown.value = false;
  stored(() => localStorage.setItem(KEY, "seen"));
}

/** A band of its own above the panels, so that it covers nothing. */
export function Hints() {
  if (!shown.value) return null;
  return (
    <section class="hints" aria-label="How to read the graph">
      <ol>
        {Object.entries(HINTS).map(([sign, [lead, rest]]) => (
          <li key={sign}>
            <span class={`sign ${sign}`} />
            <p>
              <strong>{lead}</strong> {rest}
            </p>
          </li>
        ))}
      </ol>
      <button type="button" class="button" onClick={dismiss}>
        Got it
      </button>
    </section>
  );
}
