import { useEffect, useState } from 'react';

/** A check or a run of clicks changes the servers many times over. */
const QUIET_MS = 300;

/** Loads at once, and again when `revision` has changed and come to rest. The last value stays until the next is in. */
export function useLoaded<T>(load: () => Promise<T>, revision: string): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new revision means "load again".
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => load().then((value) => isCurrent && setLoaded({ value })), loaded ? QUIET_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [revision]);
  return loaded?.value;
}
