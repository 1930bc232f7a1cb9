import type { ArticleHead } from "../api/types";
import { formatDay } from "../days/format";

export const citation = ({ source, date }: Pick<ArticleHead, "source" | "date">) =>
  source ? `${source}, ${formatDay(date)}` : `Article of ${formatDay(date)}`;

/** An article's address is the user's text, and other schemes could run code. */
export const isWebAddress = (url: string) => /^https?:\/\//i.test(url);
