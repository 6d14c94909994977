import { availableParallelism } from 'node:os';
import type { Problem, Step } from '../contract/problem.ts';

/** What was noticed during one start, for the diagnosis to explain. Quoted text is already masked. */
export type Observations = {
  readonly timeline: Step[];
  /** The server answered `server/discover`, if only after Codex had stopped waiting. */
  answeredDiscovery?: true;
  /** The last words of a first launch that exited on `server/discover`. */
  firstCrash?: readonly string[];
  /** Output that was meant as a message, and that Codex cannot read as one. */
  garbled?: { readonly how: 'prefixed' | 'bom' | 'multi-line' | 'content-length'; readonly line: string };
  /** Why Codex drops a reply that is valid JSON to others. */
  unreadableReply?: Problem;
  droppedLineMib?: number;
  binaryStderr?: true;
  duplicateTools?: readonly string[];
  /** The variable, or the system's setting, that names the proxy in use. */
  proxyVariable?: string;
  /** The last redirect that turned the request into a GET, or that led away. */
  redirectedTo?: string;
  headersLeftOut?: readonly { readonly header: string; readonly variable?: string }[];
};

/** Adds a step to the timeline. One that ends without a result counts as unanswered. */
export async function timed<T>({ timeline }: Observations, name: Step['name'], work: Promise<T>): Promise<T> {
  const began = performance.now();
  let answered = false;
  try {
    const result = await work;
    answered = true;
    return result;
  } finally {
    timeline.push({ name, ms: Math.round(performance.now() - began), answered });
  }
}

/** A clock that runs slower while more servers are starting than there are cores. */
const shared = { starts: 0, ms: 0, at: 0 };

function tick(change: 1 | -1): number {
  const now = performance.now();
  shared.ms += (now - shared.at) * Math.min(1, availableParallelism() / shared.starts);
  shared.at = now;
  shared.starts += change;
  return shared.ms;
}

/** Times a start from its launch on. `aloneMs` leaves out the share that the other starts may have cost it. */
export async function clocked<T>(start: () => Promise<T>): Promise<{ value: T; ms: number; aloneMs: number }> {
  const starting = start();
  const [began, beganAlone] = [performance.now(), tick(1)];
  const value = await starting.finally(() => tick(-1));
  return { value, ms: Math.round(performance.now() - began), aloneMs: Math.round(shared.ms - beganAlone) };
}
