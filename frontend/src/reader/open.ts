import { commit } from "../view/store";
import { set } from "../view/view";

export const openReader = (article: string, sentence: number | null = null) =>
  commit(set({ reading: { article, sentence } }));

export const closeReader = () => commit(set({ reading: null }));
