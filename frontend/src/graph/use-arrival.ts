import { useState } from "preact/hooks";
import { hurried, scene } from "./stage";

/** The class that fades a newcomer in, if there was time for that when it came. */
export const useArrival = () =>
  useState(() => (hurried.peek() || !scene.peek()?.developed ? "" : "arriving"))[0];

/** The same for a new picture, which fades in as one. */
export const useOpening = () => useState(() => (hurried.peek() ? "" : "opening"))[0];
