const GROUPED = new Intl.NumberFormat("en");

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export const formatCount = (count: number) => GROUPED.format(count);

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatRate = (rate: number) => `${formatCount(Number(rate.toFixed(rate < 10 ? 1 : 0)))}×`;

export const formatShare = (share: number) => `${Math.round(100 * share)}%`;
