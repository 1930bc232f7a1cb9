import { batch, signal } from "@preact/signals";
import { messageOf, request, storyApi } from "../api/client";
import type { Day, Period, Story } from "../api/types";
import { addDays, contains, lengthOf, periodAt, trim } from "../days/days";
import { commit, story, view } from "../view/store";
import { set } from "../view/view";

export interface Scope {
  scope: string | null;
  as_of: Day | null;
}

export const editing = signal(false);

/** Why the latest change of scope from outside the editor failed. */
export const trouble = signal<string | null>(null);

export const quoted = (text: string) =>
  /^[\p{L}\d]+$/u.test(text) && !/^(and|or|not)$/i.test(text) ? text : `"${text.replace(/["“”„«»]/g, '""')}"`;

/** The query with one more condition. */
export function narrowed(query: string | null, condition: string): string {
  const first = query?.trim();
  if (!first) return condition;
  return `${/\bor\b/i.test(first) ? `(${first})` : first} AND ${condition}`;
}

function windowIn(next: Story, keep: boolean): Period {
  const { window } = view.value;
  if (!keep) return next.opening;
  if (next.days.some(({ date }) => contains(window, date))) return trim(window, next);
  const length = lengthOf(window);
  return window.from > next.to ? periodAt(addDays(next.to, 1 - length), length, next) : next.opening;
}

/** The scope that was last asked for, until it is shown or refused. */
let coming: Scope | null = null;

// Back takes over from a change that is still on its way.
addEventListener("popstate", () => {
  coming = null;
  trouble.value = null;
});

/** Shows other articles. A new subject opens where it is busiest; `keep` stays in the same days. */
export async function rescope({ scope, as_of }: Scope, keep: boolean): Promise<void> {
  const [{ name }, { track }, asked] = [story.value, view.value, { scope, as_of }];
  coming = asked;
  const next = await request<Story>(storyApi(name, "", asked)).catch((error) => {
    if (coming !== asked) return null;
    coming = null;
    throw error;
  });
  const tracked =
    track && (await request(storyApi(name, "/term", { scope, as_of, label: track })).catch(() => null));
  if (!next || coming !== asked) return;
  coming = null;
  const cleared = { edge: null, substory: null, reading: null, why: null, period: null, page: 1 };
  batch(() => {
    trouble.value = null;
    const window = windowIn(next, keep);
    const { versus } = view.value;
    story.value = next;
    commit(
      set({
        ...cleared,
        window,
        versus: versus && trim(versus, next),
        scope: next.scope,
        asOf: next.as_of,
        track: tracked ? track : null,
      }),
    );
  });
}

/** Changes a part of the scope, in the same days. */
export const adjust = (change: Partial<Scope>) =>
  rescope({ ...(coming ?? story.value), ...change }, true).catch((error) => {
    trouble.value = messageOf(error);
  });

export const leaveOut = (article: string) =>
  adjust({ scope: narrowed((coming ?? story.value).scope, `NOT article:${article}`) });
