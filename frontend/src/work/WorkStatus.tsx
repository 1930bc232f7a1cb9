import { Notice } from "../ui/Notice";
import { ProgressBar } from "./ProgressBar";
import type { Status } from "./use-work";

export function WorkStatus({ status: { progress, error } }: { status: Status<unknown> }) {
  return progress ? <ProgressBar progress={progress} /> : <Notice text={error} />;
}
