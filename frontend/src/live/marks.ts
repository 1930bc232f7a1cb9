import { stored } from "../ui/storage";

/**
 * A story's mark is kept twice. The browser has the latest that it has shown; a tab has the one from
 * before its visit, so that what is new stays marked through a reload.
 */
const keyOf = (name: string) => `storyscope.mark.${name}`;

export const noteShown = (name: string, mark: number) =>
  stored(() => localStorage.setItem(keyOf(name), `${mark}`));

export const noteSeen = (name: string, mark: number) =>
  stored(() => sessionStorage.setItem(keyOf(name), `${mark}`));

/** On a first visit, nothing is new. */
export function markBeforeVisit(name: string, mark: number): number {
  const kept = stored(() => sessionStorage.getItem(keyOf(name)) ?? localStorage.getItem(keyOf(name)));
  return Math.min(Number(kept ?? mark), mark);
}

/** To a story's new name, or with null to nowhere. */
export const moveMarks = (name: string, to: string | null) =>
  stored(() => {
    for (const storage of [localStorage, sessionStorage]) {
      const mark = storage.getItem(keyOf(name));
      storage.removeItem(keyOf(name));
      if (to !== null && mark !== null) storage.setItem(keyOf(to), mark);
    }
  });
