import { signal } from "@preact/signals";
import type { Edit } from "../api/types";
import type { Outcome } from "../ui/Toast";

/** How the latest edit or undo went. */
export const outcome = signal<Outcome<Edit> | null>(null);
