import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useFollow } from "./use-follow";

/** `useFollow` for an address that is made from props or state. */
export function useAnswer<T>(url: string | null) {
  const address = useSignal(url);
  useLayoutEffect(() => {
    address.value = url;
  }, [url]);
  return useFollow<T>(() => address.value);
}
