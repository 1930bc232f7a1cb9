import { formatCount } from "../ui/numbers";
import { commit, part } from "../view/store";
import { set } from "../view/view";

const page = part("page");

export function Pages({ total, size, of }: { total: number; size: number; of: string }) {
  const pages = Math.ceil(total / size);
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
    <nav class="pages" aria-label={`Pages of ${of}`}>
      {turn("Previous", Math.min(pages, page.value - 1))}
      <span class="quiet">
        Page {page.value} of {formatCount(pages)}
      </span>
      {turn("Next", page.value + 1)}
    </nav>
  );
}
