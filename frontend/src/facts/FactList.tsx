import type { Fact } from "../api/types";
import { spotlighting } from "../graph/spotlight";
import { Quotation } from "../reader/Quotation";
import { FactSupport } from "../support/Support";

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
          <FactSupport fact={fact} />
        </li>
      ))}
    </ol>
  );
}
