import { useLayoutEffect, useRef } from "preact/hooks";
import { follow } from "../api/resource";
import type { SearchResults } from "../api/types";
import { SelectedEdge } from "../graph/SelectedEdge";
import { Failed } from "../ui/Failed";
import { formatCount } from "../ui/numbers";
import { address, untilRest } from "../view/answers";
import { commit, part, view } from "../view/store";
import { set } from "../view/view";
import { Hit } from "./Hit";
import { NoResults } from "./NoResults";

const PAGE_SIZE = 20;
const page = part("page");
const cart = part("cart");

const results = follow<SearchResults>(
  () =>
    address("/search", {
      term: cart.value,
      ...view.value.window,
      limit: PAGE_SIZE,
      offset: (page.value - 1) * PAGE_SIZE,
    }),
  untilRest,
);

function Pages({ total }: { total: number }) {
  const pages = Math.ceil(total / PAGE_SIZE);
  if (total === 0 || (pages === 1 && page.value === 1)) return null;
  const turn = (name: string, to: number) => (
    <button
      type="button"
      class="button"
      disabled={to < 1 || to > pages}
      onClick={() => commit(set({ page: to }))}
    >
      {name}
    </button>
  );
  return (
    <nav class="pages" aria-label="Pages of articles">
      {turn("Previous", Math.min(pages, page.value - 1))}
      <span class="quiet">
        Page {page.value} of {formatCount(pages)}
      </span>
      {turn("Next", page.value + 1)}
    </nav>
  );
}

export function Results() {
  const pane = useRef<HTMLElement>(null);
  const found = results.data.value;
  useLayoutEffect(() => {
    if (found) pane.current?.scrollTo(0, 0);
  }, [found]);

  return (
    <section class="results" aria-label="Articles" aria-busy={results.stale} ref={pane}>
      <SelectedEdge />
      <header class="panel-head">
        <h2>
          Articles <span class="total">{found && formatCount(found.total)}</span>
        </h2>
        {found && found.total > 0 && cart.value.length > 1 && (
          <span class="quiet">{formatCount(found.together)} with the terms together</span>
        )}
      </header>
      <Failed resource={results} />
      {found?.total === 0 && <NoResults />}
      <ol>
        {found?.articles.map((hit) => (
          <Hit key={hit.id} hit={hit} />
        ))}
      </ol>
      {found && <Pages total={found.total} />}
    </section>
  );
}
