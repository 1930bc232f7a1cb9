const GROUPED = new Intl.NumberFormat("en");

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Every edge is described anew at each step of a drag, and Intl is slow. */
export const formatCount = (count: number) => (count < 1000 ? String(count) : GROUPED.format(count));

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatRate = (rate: number) => `${formatCount(Number(rate.toFixed(rate < 10 ? 1 : 0)))}×`;

export const formatShare = (share: number) => `${Math.round(100 * share)}%`;
