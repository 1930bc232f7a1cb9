import type { ArticlePart, ReadOptions } from "../types";

export const PARTS: [part: ArticlePart, name: string][] = [
  ["date", "Date"],
  ["title", "Headline"],
  ["text", "Text"],
  ["source", "Outlet"],
  ["url", "Link"],
];

export const DATE_ORDERS = [
  ["dmy", "Day first: 3 April"],
  ["mdy", "Month first: March 4"],
] as const;

export type Choose = (options: ReadOptions) => void;
