import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { messageOf, request } from "./client";
import { sleep } from "./sleep";

export interface Resource<T> {
  /** The latest answer. It stays while the next one is on its way. */
  data: ReadonlySignal<T | null>;
  error: ReadonlySignal<string | null>;
  /** Whether `data` and `error` still belong to an earlier address. */
  stale: ReadonlySignal<boolean>;
  reload(): void;
  /** Asks ahead for the address that is likely to be wanted next, unless a request is out. */
  foresee(url: string): void;
  stop(): void;
}

/** The longest that a request gives way to the leading one. */
const GIVING_WAY_MS = 200;

/** The server shares its time between requests, so the answer that the user looks at goes first. */
let leading: Promise<unknown> | null = null;

async function giveWay() {
  // The same change may be about to send the leading request.
  await null;
  if (leading) await Promise.race([leading, sleep(GIVING_WAY_MS)]);
}

const outcomeOf = <T>(url: string) =>
  request<T>(url).then(
    (body) => [body, null] as const,
    (reason) => [null, messageOf(reason)] as const,
  );

/**
 * Keeps an answer in step with an address that depends on signals; null asks for nothing.
 * One request is out at a time and only the newest waits, so answers cannot overtake each other.
 * `rest` gives the milliseconds for which the address must hold still first. Others wait for one that `leads`.
 */
export function follow<T>(
  address: () => string | null,
  rest: () => number = () => 0,
  { leads = false } = {},
): Resource<T> {
  const wanted = computed(address);
  const answered = signal<string | null>(null);
  const data = signal<T | null>(null);
  const error = signal<string | null>(null);
  let waiting: string | null = null;
  let busy = false;
  let foreseen: { url: string; outcome: ReturnType<typeof outcomeOf<T>> } | null = null;

  function show(url: string | null, answer: T | null, failure: string | null) {
    batch(() => {
      answered.value = url;
      data.value = answer;
      error.value = failure;
    });
  }

  async function send(url: string) {
    busy = true;
    if (!leads) await giveWay();
    const outcome = foreseen?.url === url ? foreseen.outcome : outcomeOf<T>(url);
    foreseen = null;
    if (leads) leading = outcome;
    const [answer, failure] = await outcome;
    if (leads) leading = null;
    busy = false;
    const next = waiting;
    waiting = null;
    // Sent before drawing, so that the server works while the page does.
    if (next) void send(next);
    if (wanted.peek()) show(url, answer, failure);
  }

  function reload() {
    const url = wanted.peek();
    if (url === null) show(null, null, null);
    else if (busy) waiting = url;
    else void send(url);
  }

  function foresee(url: string) {
    if (!busy && foreseen?.url !== url) foreseen = { url, outcome: outcomeOf<T>(url) };
  }

  const stop = effect(() => {
    const delay = wanted.value === null ? 0 : untracked(rest);
    if (delay === 0) return reload();
    const timer = setTimeout(reload, delay);
    return () => clearTimeout(timer);
  });

  return { data, error, stale: computed(() => answered.value !== wanted.value), reload, foresee, stop };
}
