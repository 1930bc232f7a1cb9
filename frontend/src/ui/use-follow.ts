import { useEffect, useState } from "preact/hooks";
import { follow } from "../api/resource";

/** `follow` for as long as a component lives. The address may read signals, but not props. */
export function useFollow<T>(address: () => string | null, rest?: () => number) {
  const [resource] = useState(() => follow<T>(address, rest));
  useEffect(() => resource.stop, [resource]);
  return resource;
}
