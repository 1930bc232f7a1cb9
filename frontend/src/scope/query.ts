import { plural } from "../ui/numbers";

export const quoted = (text: string) =>
  /^[\p{L}\d]+$/u.test(text) && !/^(and|or|not)$/i.test(text) ? text : `"${text.replace(/["“”„«»]/g, '""')}"`;

/** The query with one more condition. */
export function narrowed(query: string | null, condition: string): string {
  const first = query?.trim();
  if (!first) return condition;
  return `${/\bor\b/i.test(first) ? `(${first})` : first} AND ${condition}`;
}

const EXCLUDED = /(?: AND )?NOT article:\w+/g;

/** Ids say nothing to a reader, so excluded articles are only counted. */
export function describeQuery(query: string): string {
  const excluded = query.match(EXCLUDED)?.length ?? 0;
  const rest = query.replace(EXCLUDED, "").replace(/^ AND /, "");
  return excluded ? `${rest || "Everything"}, without ${plural(excluded, "article")}` : query;
}
