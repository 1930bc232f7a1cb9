import type { DateOrder } from "./jobs";

/** The server's message names this option when it cannot tell days from months. */
const DATE_ORDER_OPTION = "--date-order";

export function ImportError({ error, onOrder }: { error: string; onOrder(order: DateOrder): void }) {
  if (!error.includes(DATE_ORDER_OPTION)) {
    return (
      <p class="notice" role="alert">
        {error}
      </p>
    );
  }
  return (
    <div class="notice" role="alert">
      <p>These dates can be read in two ways. What does a date like 03/04 mean in your files?</p>
      <p class="actions">
        <button type="button" class="button" onClick={() => onOrder("dmy")}>
          Day first: 3 April
        </button>
        <button type="button" class="button" onClick={() => onOrder("mdy")}>
          Month first: March 4
        </button>
      </p>
    </div>
  );
}
