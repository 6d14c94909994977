import { useSyncExternalStore } from 'react';

const TICK_MS = 20_000;

const listeners = new Set<() => void>();
let now = Date.now();
let timer: number | undefined;

function tick(): void {
  clearTimeout(timer);
  if (document.hidden) return;
  now = Date.now();
  for (const listener of listeners) listener();
  timer = window.setTimeout(tick, TICK_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

document.addEventListener('visibilitychange', tick);
tick();

/** Text that tells an age. It draws again only when the words change, and the clock rests while the window is hidden. */
export function useAgeing(describe: (now: number) => string): string {
  return useSyncExternalStore(subscribe, () => describe(now));
}
