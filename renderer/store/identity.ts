/** What crosses IPC is a fresh clone, so only its content tells whether it has changed. */
export function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Keeping the old object where nothing changed lets React skip what shows it. */
export function keepIfEqual<T>(previous: T | undefined, next: T): T {
  return isEqual(previous, next) ? (previous as T) : next;
}
