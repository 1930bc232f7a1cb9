import type { Query } from "../api/client";
import { formatPeriod } from "../days/format";
import { timeline, timelineQuery, timelineTerms } from "../timeline/answers";
import { plural } from "../ui/numbers";
import { story, view } from "../view/store";
import { exported } from "./files";

export interface Choice {
  name: string;
  format: string;
  make(): Promise<File>;
}

export interface Group {
  title: string;
  /** What its files will hold. */
  detail: string;
  choices: Choice[];
}

export const served = (name: string, format: string, query: Query): Choice => ({
  name,
  format,
  make: () => exported(query),
});

export function timelineGroup(): Group {
  const { period, theta1, theta2, track } = view.value;
  const points = timeline.data.value?.breakpoints.length;
  const briefing = { ...timelineQuery(), theta1, theta2, track };
  const detail = [
    points !== undefined && plural(points, "turning point"),
    period && formatPeriod(period),
    timelineTerms.value.join(", "),
  ];
  return {
    title: "Timeline",
    detail: detail.filter(Boolean).join(" · "),
    choices: [
      served("Briefing to read or print", "HTML", { as: "html", ...briefing }),
      served("Briefing to edit", "Markdown", { as: "markdown", ...briefing }),
      served("Slides for TimelineJS", "JSON", { as: "timelinejs", ...timelineQuery() }),
      served("Table of turning points", "CSV", { as: "csv", table: "timeline", ...timelineQuery() }),
    ],
  };
}

export const storyGroup = (): Group => ({
  title: "Whole story",
  detail: plural(story.value.whole.articles, "article"),
  choices: [served("Archive, with your edits", "To import", { as: "archive", scope: null, as_of: null })],
});
