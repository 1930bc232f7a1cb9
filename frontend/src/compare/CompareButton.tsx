import { commit, story } from "../view/store";
import { comparePeriods, comparing, stopComparing } from "./sides";

export function CompareButton() {
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={comparing.value}
      title={
        comparing.value ? "Back to the story graph" : "Two periods, or two groups of outlets, in one graph"
      }
      onClick={() => commit(comparing.value ? stopComparing : comparePeriods(story.value))}
    >
      Compare
    </button>
  );
}
