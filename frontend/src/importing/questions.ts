import type { ReadOption, Skipped } from "./types";

export const WORDING = {
  date_order: "What does a date like 03/04 mean in this file?",
  date_column: "Which column holds the day of publication?",
  title_column: "Which column holds the headline?",
  text_column: "Which column holds the article’s text?",
  source_column: "Which column holds the outlet?",
  url_column: "Which column holds the link?",
};

/** The server's own reasons for these files name options of the command line. */
export const reworded = (skipped: Skipped[], unanswered: (file: string) => ReadOption | null | undefined) =>
  skipped.map(({ where, reason }) => {
    const option = unanswered(where);
    return { where, reason: option ? `unanswered: ${WORDING[option]}` : reason };
  });
