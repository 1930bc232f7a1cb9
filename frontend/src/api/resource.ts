import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { messageOf, request } from "./client";

export interface Resource<T> {
  /** The latest answer. It stays while the next one is on its way. */
  data: ReadonlySignal<T | null>;
  error: ReadonlySignal<string | null>;
  /** Whether `data` and `error` still belong to an earlier address. */
  stale: ReadonlySignal<boolean>;
  reload(): void;
  stop(): void;
}

/**
 * Keeps an answer in step with an address that depends on signals; null asks for nothing.
 * One request is out at a time and only the newest waits, so answers cannot overtake each other.
 * `rest` gives the milliseconds for which the address must hold still first.
 */
export function follow<T>(address: () => string | null, rest: () => number = () => 0): Resource<T> {
  const wanted = computed(address);
  const answered = signal<string | null>(null);
  const data = signal<T | null>(null);
  const error = signal<string | null>(null);
  let waiting: string | null = null;
  let busy = false;

  function show(url: string | null, answer: T | null, failure: string | null) {
    batch(() => {
      answered.value = url;
      data.value = answer;
      error.value = failure;
    });
  }

  async function send(url: string) {
    busy = true;
    const [answer, failure] = await request<T>(url).then(
      (body) => [body, null] as const,
      (reason) => [null, messageOf(reason)] as const,
    );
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

  const stop = effect(() => {
    const delay = wanted.value === null ? 0 : untracked(rest);
    if (delay === 0) return reload();
    const timer = setTimeout(reload, delay);
    return () => clearTimeout(timer);
  });

  return { data, error, stale: computed(() => answered.value !== wanted.value), reload, stop };
}
