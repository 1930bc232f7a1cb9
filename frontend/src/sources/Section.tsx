import type { ComponentChildren } from "preact";
import type { Resource } from "../api/resource";
import { Failed } from "../ui/Failed";
import type { Status } from "../work/use-work";
import { WorkStatus } from "../work/WorkStatus";

interface Props {
  title: string;
  /** Of the change that was last asked for here. */
  status: Status<unknown>;
  resource?: Resource<unknown>;
  children: ComponentChildren;
}

export function Section({ title, status, resource, children }: Props) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <WorkStatus status={status} />
      {resource && <Failed resource={resource} />}
      <fieldset disabled={status.progress !== undefined}>{children}</fieldset>
    </section>
  );
}
