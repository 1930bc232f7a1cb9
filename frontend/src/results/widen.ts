import { computed } from "@preact/signals";
import { lengthOf } from "../days/days";
import { spanFor } from "../time-slider/windows";
import { commit, story, view } from "../view/store";
import { moveWindow } from "../view/view";

const span = computed(() => spanFor(view.value.window, story.value));

export const everywhere = computed(() => lengthOf(view.value.window) === lengthOf(span.value));

export const widen = () => commit(moveWindow(span.value));
