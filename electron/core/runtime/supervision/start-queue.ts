import { cpus } from 'node:os';
import pLimit from 'p-limit';
import { settlesWithin, unlessAborted } from '../../system/deadline.ts';

export type StartQueue = <T>(start: () => Promise<T>, signal: AbortSignal) => Promise<T>;

export type QueueTimings = {
  readonly parallelStarts: number;
  /** The longest that one start keeps others waiting. */
  readonly turnMs: number;
};

const SAMPLE_MS = 1000;

function idleMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.idle, 0);
}

/** A start that goes on while half a core lies idle is waiting for something, and is in nobody's way. */
async function whileBusy(start: Promise<unknown>, longestMs: number): Promise<void> {
  let before: number | undefined;
  for (let left = longestMs; left > 0; left -= SAMPLE_MS) {
    if (await settlesWithin(start, Math.min(SAMPLE_MS, left))) return;
    const now = idleMs();
    if (before !== undefined && now - before > SAMPLE_MS / 2) return;
    before = now;
  }
}

/** Lets only so many servers start at once that they do not time each other out. */
export function createStartQueue({ parallelStarts, turnMs }: QueueTimings): StartQueue {
  const limit = pLimit(parallelStarts);
  return async (start, signal) => {
    const turn = new Promise<(started: Promise<unknown>) => void>((grant) => {
      limit(() => new Promise<void>((done) => grant((started) => whileBusy(started, turnMs).then(done))));
    });
    const started = unlessAborted(turn, signal).then(start);
    turn.then((hold) => hold(started));
    return started;
  };
}
