/** A browser may refuse storage, which then costs only what would have been remembered. */
export function stored<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
