import { formatDay } from "../days/format";

const MINUTE_MS = 60_000;

/** By the user's own clock: "3 May 2024, 14:05". */
export function formatMoment(moment: string): string {
  const date = new Date(moment);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString();
  return `${formatDay(local.slice(0, 10))}, ${local.slice(11, 16)}`;
}
