import { computed, effect, signal } from "@preact/signals";
import { messageOf } from "../api/client";
import { follow, type Resource } from "../api/resource";
import type { PaperTimeline, Timeline } from "../api/types";
import type { Job } from "../importing/types";
import { address, untilRest } from "../view/answers";
import { thread, view } from "../view/store";
import { finished, type Progress } from "../work/jobs";

/** Whether the timeline keeps to the user's terms. Tracking asks for that; a click on an edge does not. */
export const threaded = computed(
  () => thread.value.length > 0 && (view.value.threaded ?? view.value.track !== null),
);

export const timelineTerms = computed(() => (threaded.value ? thread.value : []));

export function timelineQuery() {
  const { period, length, sentences, method, nullStates } = view.value;
  return {
    ...period,
    length,
    sentences,
    method,
    term: timelineTerms.value,
    null_states: method && nullStates,
  };
}

const answers = follow<Timeline | PaperTimeline | Job>(
  () => address("/timeline", { ...timelineQuery(), wait: "false" }),
  untilRest,
);

/** A new run of the paper's method answers with a job, and with the timeline once that is over. */
const job = computed(() => {
  const answer = answers.data.value;
  return answer && "state" in answer && !answers.stale.value ? answer : null;
});
const run = signal<{ job: Job; progress?: Progress; error?: string } | null>(null);
const running = computed(() => (run.value?.job === job.value ? run.value : null));

effect(() => {
  const started = job.value;
  if (!started) return;
  function tell(news: { progress?: Progress; error?: string }) {
    if (started && job.peek() === started) run.value = { job: started, ...news };
  }
  finished(started, (progress) => tell({ progress })).then(
    () => job.peek() === started && answers.reload(),
    (error) => tell({ error: messageOf(error) }),
  );
});

export const progress = computed(() => running.value?.progress);

export const timeline: Resource<Timeline | PaperTimeline> = {
  ...answers,
  data: computed(() => {
    const answer = answers.data.value;
    return answer && "breakpoints" in answer ? answer : null;
  }),
  error: computed(() => answers.error.value ?? running.value?.error ?? null),
  stale: computed(() => answers.stale.value || (job.value !== null && !running.value?.error)),
};

export const paper = computed(() => {
  const answer = timeline.data.value;
  return answer && "intervals" in answer ? answer : null;
});
