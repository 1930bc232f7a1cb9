import { useState } from "preact/hooks";
import { hurried } from "./stage";

/** The class that fades an element in, if there was time for that when it came. */
export const useArrival = () => useState(() => (hurried.peek() ? "" : "arriving"))[0];
