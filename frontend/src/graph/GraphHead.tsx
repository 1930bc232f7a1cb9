import type { Graph } from "../api/types";
import { formatPeriod } from "../days/format";
import { formatCount, plural } from "../ui/numbers";
import { commit, part, story } from "../view/store";
import { MOST_EDGES, set } from "../view/view";
import { newEdges } from "./stage";

const limit = part("limit");

export function Shown({ graph: { edges, passing } }: { graph: Graph }) {
  const more = Math.min(MOST_EDGES, Math.ceil(edges.length / 20) * 20 + 40);
  if (passing === 0) return null;
  return (
    <span class="shown">
      {passing > edges.length
        ? `${edges.length} of ${formatCount(passing)} edges shown`
        : plural(passing, "edge")}
      {edges.length < Math.min(passing, MOST_EDGES) && (
        <button
          type="button"
          class="link"
          aria-label="More edges"
          onClick={() => commit(set({ limit: more }))}
        >
          More
        </button>
      )}
      {limit.value !== null && (
        <button
          type="button"
          class="link"
          aria-label="Fewer edges"
          onClick={() => commit(set({ limit: null }))}
        >
          Fewer
        </button>
      )}
    </span>
  );
}

function NewEdges() {
  if (!newEdges.value?.size) return null;
  return (
    <span class="new-edges" title="Edges that the window before this one did not have">
      {newEdges.value.size} new
    </span>
  );
}

/** Edges have peaks only if the window is long enough to be cut into periods. */
function Overview({ graph }: { graph: Graph }) {
  const [shows, so] = graph.edges.some(({ peak }) => peak)
    ? ["the strongest bursts", "each edge is judged at its own peak"]
    : ["the main pairs", "an edge need not be above its usual rate"];
  return (
    <span
      class="badge"
      title={`This window holds most of the articles and cannot stand out from them, so ${so}`}
    >
      Overview: {shows}
    </span>
  );
}

export function GraphHead({ graph }: { graph: Graph }) {
  const { scope, as_of, counted } = story.value;
  return (
    <>
      <h2>
        {formatPeriod(graph)}
        {graph.mode === "overview" && <Overview graph={graph} />}
      </h2>
      <p class="quiet">
        <span title="A pair's usual rate is its rate in all of these. Copies of an article count once.">
          {plural(graph.articles, "article")}, against {scope || as_of ? "the scope’s" : "the story’s"}{" "}
          {formatCount(counted)}
        </span>
        <Shown graph={graph} />
        <NewEdges />
      </p>
    </>
  );
}
