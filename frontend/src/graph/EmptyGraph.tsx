import type { Graph, Story } from "../api/types";
import { NoComparison } from "../compare/NoComparison";
import { hasArticles, lengthOf } from "../days/days";
import { nearestArticles, widened } from "../time-slider/windows";
import { Absent } from "../tracking/Absent";
import { formatRate, plural } from "../ui/numbers";
import { commit, story, view } from "../view/store";
import { type Change, moveWindow, set, type View } from "../view/view";

interface Advice {
  why: string;
  remedy?: { label: string; change: Change };
}

function advise(graph: Graph, { theta1, theta2 }: View, whole: Story): Advice {
  if (graph.articles === 0 && !hasArticles(whole, graph)) {
    return {
      why: whole.scope
        ? "This scope has no articles in this window."
        : "No articles were collected for these days.",
      remedy: { label: "Go to the nearest articles", change: moveWindow(nearestArticles(graph, whole)) },
    };
  }
  if (theta1 !== null && theta1 > graph.highest_count) {
    const most = graph.highest_count > 0 ? ` The most is ${graph.highest_count}.` : "";
    return {
      why: `No two terms have ${plural(theta1, "mention")} together here.${most}`,
      remedy: { label: "Set θ1 to suit this window", change: set({ theta1: null }) },
    };
  }
  if (theta2 !== null && graph.mode === "bursts" && theta2 > graph.ceiling) {
    return {
      why: `This window holds so much of the story that nothing can exceed ${formatRate(graph.ceiling)} its usual rate.`,
      remedy: { label: "Set θ2 to suit this window", change: set({ theta2: null }) },
    };
  }
  if (theta1 !== null || theta2 !== null) {
    return {
      why: "No two terms pass both thresholds in this window.",
      remedy: { label: "Set both to suit this window", change: set({ theta1: null, theta2: null }) },
    };
  }
  const why = `Too little is repeated in ${plural(graph.articles, "article")} to draw a graph.`;
  if (lengthOf(graph) === lengthOf(whole)) return { why: `${why} Add more articles to this story.` };
  return { why, remedy: { label: "Widen the window", change: moveWindow(widened(graph, whole)) } };
}

export function EmptyGraph({ graph }: { graph: Graph }) {
  if (graph.comparison) return <NoComparison comparison={graph.comparison} />;
  const { theta1, theta2 } = view.value;
  const unfiltered = graph.nodes[0]?.count === 0 || (theta1 === null && theta2 === null);
  if (graph.track !== null && unfiltered) return <Absent graph={graph} />;
  const { why, remedy } = advise(graph, view.value, story.value);
  return (
    <div class={graph.track === null ? "explanation" : "explanation beneath"} role="status">
      <p>{why}</p>
      {remedy && (
        <button type="button" class="button" onClick={() => commit(remedy.change)}>
          {remedy.label}
        </button>
      )}
    </div>
  );
}
