import type { Resource } from "../api/resource";

/** Why a resource has no answer, if it failed. */
export function Failed({ resource }: { resource: Resource<unknown> }) {
  if (resource.error.value === null) return null;
  return (
    <div class="explanation" role="alert">
      <p>{resource.error.value}</p>
      <button type="button" class="button" onClick={resource.reload}>
        Try again
      </button>
    </div>
  );
}
