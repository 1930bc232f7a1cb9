import { useComputed } from "@preact/signals";
import type { Breakpoint } from "../api/types";
import { contains } from "../days/days";
import { formatDay } from "../days/format";
import { Citation } from "../reader/Quotation";
import { view } from "../view/store";
import { goToBreakpoint } from "./answers";

/** Keyed by its date. The day and its sentence move the window; the citation opens the reader. */
export function Entry({ breakpoint: { date, summary } }: { breakpoint: Breakpoint }) {
  const current = useComputed(() => contains(view.value.window, date)).value;
  const [first, ...rest] = summary;
  return (
    <li class="breakpoint" aria-current={current}>
      <button
        type="button"
        class="go"
        title="Move the window to this day"
        onClick={() => goToBreakpoint(date)}
      >
        <time dateTime={date}>{formatDay(date)}</time>
        <span class="prose">{first?.text}</span>
      </button>
      {first && <Citation quote={first} />}
      {rest.map((quote) => (
        <p key={quote.text}>
          <span class="prose">{quote.text}</span>
          <Citation quote={quote} />
        </p>
      ))}
    </li>
  );
}
