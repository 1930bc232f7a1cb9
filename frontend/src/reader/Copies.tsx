import type { ArticleHead } from "../api/types";
import { plural } from "../ui/numbers";
import { citation } from "./citation";
import { Origin } from "./Origin";
import { openReader } from "./open";

export function Copies({ copies }: { copies: ArticleHead[] }) {
  if (copies.length === 0) return null;
  return (
    <details class="copies">
      <summary>{plural(copies.length, "copy", "copies")}</summary>
      {copies.map((copy) => (
        <div key={copy.id}>
          <button type="button" class="citation" onClick={() => openReader(copy.id)}>
            {citation(copy)}
          </button>
          <Origin of={copy} />
        </div>
      ))}
    </details>
  );
}
