import { sidesQuery } from "../compare/sides";
import { titleOf } from "../compare/words";
import { lengthOf } from "../days/days";
import { formatPeriod } from "../days/format";
import { graph, graphQuery } from "../graph/answers";
import { story, thread, view } from "../view/store";
import { type Group, served } from "./choices";
import { factsTable } from "./facts";
import { exported } from "./files";
import { pngFile, svgFile } from "./picture/picture";

/** With fewer steps, each would hold too much of the story to differ from it. */
const FEWEST_STEPS = 3;

export function windowGroups(): Group[] {
  const { window, find, by } = view.value;
  const terms = thread.value;
  const comparison = graph.value?.comparison;
  const step = lengthOf(window);
  const every = FEWEST_STEPS * step <= lengthOf(story.value) ? step : null;
  const pictures = [
    { name: "Picture as shown", format: "PNG", make: pngFile },
    { name: "Drawing to edit", format: "SVG", make: svgFile },
  ];
  const facts = {
    name: `Facts${find.trim() && ` with “${find.trim()}”`}${by ? " of all days" : ""}`,
    format: "CSV",
    make: () => factsTable(by ? null : window, find.trim() || null),
  };
  return [
    comparison
      ? {
          title: "Comparison",
          detail: titleOf(comparison),
          choices: [
            ...pictures,
            {
              name: "Table of pairs, with sentences",
              format: "CSV",
              make: () => exported(sidesQuery(), "/compare/csv"),
            },
          ],
        }
      : {
          title: "Graph",
          detail: formatPeriod(window),
          choices: [
            ...(graph.value ? pictures : []),
            served("Table of edges", "CSV", { as: "csv", table: "edges", ...graphQuery() }),
            served("Network", "GraphML", { as: "graphml", ...graphQuery() }),
            served("Network through the whole story", "GEXF", {
              as: "gexf",
              ...graphQuery(),
              from: null,
              to: null,
              every,
            }),
          ],
        },
    {
      title: "Evidence",
      detail: formatPeriod(window),
      choices: [
        served(terms.length ? `Articles with ${terms.join(", ")}` : "Articles", "CSV", {
          as: "csv",
          table: "articles",
          ...window,
          term: terms,
        }),
        ...(story.value.has_facts ? [facts] : []),
      ],
    },
  ];
}
