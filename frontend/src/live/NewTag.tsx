import { seen } from "./news";

export const NewTag = ({ mark }: { mark: number }) =>
  mark > seen.value ? <span class="new-tag">New</span> : null;
