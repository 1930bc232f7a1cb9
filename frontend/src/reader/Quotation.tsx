import type { Fact, Quote } from "../api/types";
import { citation } from "./citation";
import { Highlighted } from "./Highlighted";
import { Origin } from "./Origin";
import { openReader } from "./open";

export function Citation({ quote }: { quote: Quote }) {
  return (
    <>
      <button
        type="button"
        class="citation"
        title="Read this sentence in its article"
        onClick={() => openReader(quote.article, quote.sentence)}
      >
        {citation(quote)}
      </button>
      <Origin of={quote} titled={quote.text === quote.title} />
    </>
  );
}

export function Quotation({ quote }: { quote: Quote | Fact }) {
  return (
    <button type="button" class="quotation" onClick={() => openReader(quote.article, quote.sentence)}>
      <span class="prose">
        <Highlighted sentence={quote} />
      </span>
      <span class="citation">{citation(quote)}</span>
      <Origin of={quote} titled={quote.text === quote.title} />
    </button>
  );
}
