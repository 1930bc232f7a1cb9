import { useState } from "preact/hooks";
import type { Graph, GraphEdge } from "../api/types";
import { keyOf, strokesOf } from "../graph/edges";
import { selectEdge } from "../graph/select";
import { openMenu } from "../terms/menu";
import { itemFor } from "../ui/keys";
import { commit, part, thread } from "../view/store";
import { samePair, set } from "../view/view";
import { type Column, columnsOf, sorted } from "./columns";

const [sort, chosen, side] = [part("sort"), part("edge"), part("side")];

/** Numbers fall at first and words rise. A third press goes back to the graph's own order. */
function Heading({ column: { key, name, kind } }: { column: Column }) {
  const orders = kind === "number" ? [`-${key}`, key] : [key, `-${key}`];
  const next = orders[orders.indexOf(sort.value ?? "") + 1] ?? null;
  const direction = sort.value === key ? "ascending" : sort.value === `-${key}` ? "descending" : undefined;
  return (
    <th scope="col" class={kind} aria-sort={direction}>
      <button type="button" onClick={() => commit(set({ sort: next }))}>
        {name}
      </button>
    </th>
  );
}

function Term({ label, tabIndex }: { label: string; tabIndex: number }) {
  return (
    <button
      type="button"
      tabIndex={tabIndex}
      aria-haspopup="menu"
      title="Track, hide, rename and more"
      onClick={(event) => openMenu(label, event.currentTarget)}
    >
      {thread.value.includes(label) ? <mark>{label}</mark> : label}
    </button>
  );
}

/** The up and down keys keep to their column. */
function step(event: KeyboardEvent) {
  const column = event.target instanceof Element ? event.target.closest("td")?.cellIndex : undefined;
  if (column !== undefined) itemFor(event, "tr")?.children[column]?.querySelector("button")?.focus();
}

/** The graph's edges as rows. Only one row is in the tab order. */
export function GraphTable({ graph }: { graph: Graph }) {
  const [visited, setVisited] = useState<GraphEdge | null>(null);
  const [columns, strokeOf] = [columnsOf(graph), strokesOf(graph)];
  const kept = graph.edges.filter(({ compared }) => !compared || !side.value || compared.lean === side.value);
  const edges = sorted(kept, columns, sort.value);
  const entry = edges.find((edge) => samePair(edge, visited)) ?? edges[0];

  function row(edge: GraphEdge) {
    const [tabIndex, { width, colour }] = [edge === entry ? 0 : -1, strokeOf(edge)];
    return (
      <tr
        key={keyOf(edge)}
        onFocusIn={() => setVisited(edge)}
        onClick={({ target }) =>
          target instanceof Element && !target.closest("[aria-haspopup]") && selectEdge(edge)
        }
      >
        <td>
          <button
            type="button"
            class="swatch"
            tabIndex={tabIndex}
            aria-label={`Select ${edge.source} and ${edge.target}`}
            aria-pressed={samePair(edge, chosen.value)}
            title="Show the sentences behind this edge"
            style={{ "--width": `${width}px`, "--colour": colour }}
          />
        </td>
        {columns.map(({ key, kind, cell }) => (
          <td key={key} class={kind}>
            {kind === "term" ? <Term label={cell(edge).text} tabIndex={tabIndex} /> : cell(edge).text}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <div class="graph-table">
      <table aria-label="Edges">
        <thead>
          <tr>
            <th scope="col">Edge</th>
            {columns.map((column) => (
              <Heading key={column.key} column={column} />
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={step}>{edges.map(row)}</tbody>
      </table>
    </div>
  );
}
