import { batch, computed, signal } from "@preact/signals";
import { request, storyApi } from "../api/client";
import type { Story } from "../api/types";
import { embedded } from "../ui/page";
import { readView, writeView } from "./query-string";
import { type Change, isComparing, type View } from "./view";

export const story = signal(embedded<Story>());

const viewInAddress = () => readView(location.search, story.value);

export const view = signal(viewInAddress());

/** True from the first preview of a gesture until its commit. */
export const moving = signal(false);

/** One part of the view, for those who should not wake when another part changes. */
export const part = <Key extends keyof View>(key: Key) => computed(() => view.value[key]);

const [cart, track] = [part("cart"), part("track")];

/** The terms that the user is following: the cart's, or else the tracked one. */
export const thread = computed(() => (cart.value.length === 0 && track.value ? [track.value] : cart.value));

export const tab = computed(
  () =>
    view.value.tab ??
    (cart.value.length > 0 || (view.value.edge && !isComparing(view.value)) ? "articles" : "substories"),
);

/** Shows a change without making a history entry: one frame of a drag. */
export function preview(change: Change): void {
  batch(() => {
    moving.value = true;
    view.value = change(view.value);
  });
}

/** Makes one history entry of a change and the previews before it. */
export function commit(change: Change = (same) => same): void {
  batch(() => {
    moving.value = false;
    view.value = change(view.value);
  });
  const search = writeView(view.value);
  if (search !== writeView(viewInAddress()) || addressedScope()) history.pushState(null, "", search);
}

/** Changes the present history entry, for what Back should not step through, such as typing. */
export function amend(change: Change): void {
  view.value = change(view.value);
  history.replaceState(null, "", writeView(view.value));
}

/** This story as it is now, in a scope. */
export const storyIn = ({ scope, as_of }: Pick<Story, "scope" | "as_of">) =>
  request<Story>(storyApi(story.value.name, "", { scope, as_of }));

/** The scope in the address, if it is not the one that is shown. */
function addressedScope() {
  const query = new URLSearchParams(location.search);
  const [scope, as_of] = [query.get("scope"), query.get("as_of")];
  return scope === story.value.scope && as_of === story.value.as_of ? null : { scope, as_of };
}

addEventListener("popstate", async () => {
  const [search, scope] = [location.search, addressedScope()];
  const shown = scope ? await storyIn(scope).catch(() => null) : story.value;
  // The server's own page says why the scope can no longer be shown.
  if (!shown) return location.reload();
  if (search !== location.search) return;
  batch(() => {
    story.value = shown;
    moving.value = false;
    view.value = viewInAddress();
  });
});
