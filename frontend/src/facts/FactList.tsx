import type { Fact } from "../api/types";
import { spotlighting } from "../graph/spotlight";
import { Quotation } from "../reader/Quotation";

export function FactList({ facts }: { facts: Fact[] }) {
  return (
    <ol>
      {facts.map((fact) => (
        <li
          key={`${fact.article} ${fact.sentence} ${fact.text}`}
          class="fact"
          {...(fact.edges && spotlighting(fact.edges.flatMap(({ source, target }) => [source, target])))}
        >
          <Quotation quote={fact} />
        </li>
      ))}
    </ol>
  );
}
