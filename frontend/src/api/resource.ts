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
  /** Asks ahead, one at a time and while nothing else is out, for the addresses likely to be wanted next. */
  foresee(urls: string[]): void;
  /** How long the server took over its last answer. */
  milliseconds(): number;
  stop(): void;
}

/** The longest that a request gives way to the leading one. */
const GIVING_WAY_MS = 200;

/** The server shares its time between requests, so the answer that the user looks at goes first. */
let leading: Promise<unknown> | null = null;

const followers = new Set<Promise<void>>();

async function untilLed() {
  // The same change may be about to send the leading request.
  await null;
  if (leading) await Promise.race([leading, sleep(GIVING_WAY_MS)]);
}

function giveWay() {
  const turn = untilLed();
  followers.add(turn);
  void turn.then(() => followers.delete(turn));
  return turn;
}

const outcomeOf = <T>(url: string) =>
  request<T>(url).then(
    (body) => [body, null] as const,
    (reason) => [null, messageOf(reason)] as const,
  );

/**
 * Keeps an answer in step with an address that depends on signals; null asks for nothing.
 * One wanted request is out at a time and only the newest waits, so answers cannot overtake each other.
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
  let expected: string[] = [];
  const foreseen = new Map<string, ReturnType<typeof outcomeOf<T>>>();
  let [requestsOut, milliseconds] = [0, 0];

  async function ask(url: string) {
    const started = performance.now();
    requestsOut++;
    const outcome = await outcomeOf<T>(url);
    requestsOut--;
    milliseconds = performance.now() - started;
    // After the answer has been drawn, and its follower sent.
    setTimeout(askAhead);
    return outcome;
  }

  function askAhead() {
    const url = expected.find((each) => !foreseen.has(each));
    if (url && requestsOut === 0) foreseen.set(url, ask(url));
  }

  function foresee(urls: string[]) {
    expected = urls;
    for (const url of foreseen.keys()) if (!urls.includes(url)) foreseen.delete(url);
    askAhead();
  }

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
    // A wrong guess ends the guessing.
    if (!expected.includes(url)) foresee([]);
    // What failed a moment ago may work now.
    const outcome = foreseen.get(url)?.then((early) => (early[1] === null ? early : ask(url))) ?? ask(url);
    expected = expected.slice(expected.indexOf(url) + 1);
    foreseen.delete(url);
    if (leads) leading = outcome;
    const [answer, failure] = await outcome;
    if (leads) {
      leading = null;
      await Promise.all(followers);
    }
    busy = false;
    const next = waiting;
    waiting = null;
    // Sent before drawing, as the followers are, so that the server works while the page does.
    if (next) void send(next);
    if (wanted.peek()) show(url, answer, failure);
  }

  function reload() {
    const url = wanted.peek();
    if (url === null) show(null, null, null);
    else if (busy) waiting = url;
    else void send(url);
  }

  const stop = effect(() => {
    const delay = wanted.value === null ? 0 : untracked(rest);
    if (delay === 0) return reload();
    const timer = setTimeout(reload, delay);
    return () => clearTimeout(timer);
  });

  const stale = computed(() => answered.value !== wanted.value);
  return { data, error, stale, reload, foresee, milliseconds: () => milliseconds, stop };
}
