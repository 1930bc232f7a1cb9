import type { StorySummary } from "../api/types";
import { formatPeriod } from "../days/format";
import { plural } from "../ui/numbers";

export const extentOf = ({ articles, from, to }: StorySummary) =>
  from && to ? `${plural(articles, "article")} · ${formatPeriod({ from, to })}` : "No articles yet";
