import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 6;

/** Gives way to other work now and then, so that the window's calls do not wait for hundreds of servers. */
export async function mapInSlices<T, R>(items: readonly T[], work: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  let start = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - start < SLICE_MS) continue;
    await nextTurn();
    start = performance.now();
  }
  return results;
}
