import { batch, signal } from "@preact/signals";
import { messageOf, request } from "../api/client";
import type { Day, Period, Story } from "../api/types";
import { addDays, hasArticles, lengthOf, periodAt, trim } from "../days/days";
import { ownApi } from "../view/answers";
import { commit, story, storyIn, view } from "../view/store";
import { set } from "../view/view";
import { narrowed } from "./query";

export interface Scope {
  scope: string | null;
  as_of: Day | null;
}

export const editing = signal(false);

/** Why the latest change of scope from outside the editor failed. */
export const trouble = signal<string | null>(null);

function windowIn(next: Story, keep: boolean): Period {
  const { window } = view.value;
  if (!keep) return next.opening;
  if (hasArticles(next, window)) return trim(window, next);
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
  const [{ track }, asked] = [view.value, { scope, as_of }];
  coming = asked;
  const next = await storyIn(asked).catch((error) => {
    if (coming !== asked) return null;
    coming = null;
    throw error;
  });
  const tracked = track && (await request(ownApi("/term", { scope, as_of, label: track })).catch(() => null));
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
