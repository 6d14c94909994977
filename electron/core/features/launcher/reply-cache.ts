import { type Frame, fieldAt, replacer } from './frames.ts';

type Ask = (request: Frame, onReply: (reply: Frame) => void) => void;
type Learn = (key: string, result: unknown) => void;

/** A reply that can be given any id. */
type Answer = { readonly isResult: boolean; readonly withId: (id: unknown) => string };
type Entry = { answer?: Answer; expiresAt: number; readonly waiting: ((answer: Answer) => void)[] };

export const DISCOVER = 'server/discover';
export const INITIALIZE = 'initialize';
export const INITIALIZED = 'notifications/initialized';
const LIST_TOOLS = 'tools/list';

export function isCached({ method }: Frame): boolean {
  return method === DISCOVER || method === INITIALIZE || method === LIST_TOOLS;
}

/** Some legacy servers answer discovery with an empty result. */
export function isResult({ method }: Frame, { result }: Frame): boolean {
  return method === DISCOVER ? Array.isArray(fieldAt(result, 'supportedVersions')) : result !== undefined;
}

/** Caches one process's replies to the handshake and the tool list, so that it is asked once for all clients. */
export class ReplyCache {
  /** The handshake messages that the process got, by method, to be replayed after a restart. */
  readonly opening = new Map<string, string>();
  readonly #entries = new Map<string, Entry>();
  readonly #ask: Ask;
  readonly #onLearn: Learn;

  constructor(ask: Ask, onLearn: Learn) {
    this.#ask = ask;
    this.#onLearn = onLearn;
  }

  /** Whether the answer is there or on its way. */
  knows(method: string): boolean {
    return this.#entries.has(method);
  }

  recall(request: Frame, onAnswer: (answer: Answer) => void): void {
    const { method = '', params } = request;
    const cursor = fieldAt(params, 'cursor');
    const key = cursor === undefined ? method : `${method} ${JSON.stringify(cursor)}`;
    const known = this.#entries.get(key);
    if (known && performance.now() < known.expiresAt) {
      if (known.answer) onAnswer(known.answer);
      else known.waiting.push(onAnswer);
      return;
    }
    const entry: Entry = { expiresAt: Number.POSITIVE_INFINITY, waiting: [onAnswer] };
    this.#entries.set(key, entry);
    this.#ask(request, (reply) => {
      const answer = { isResult: isResult(request, reply), withId: replacer(reply.line, 'id') };
      const ttlMs = fieldAt(reply.result, 'ttlMs');
      entry.answer = answer;
      // A modern server announces changes only to subscribers. Its `ttlMs` says how long the list may be cached.
      if (method === LIST_TOOLS && typeof ttlMs === 'number') entry.expiresAt = performance.now() + ttlMs;
      if (!answer.isResult) this.#entries.delete(key);
      else if (key === method) this.opening.set(method, request.line);
      for (const waiter of entry.waiting.splice(0)) waiter(answer);
      if (answer.isResult) this.#onLearn(key, reply.result);
    });
  }

  forgetTools(): void {
    for (const key of this.#entries.keys()) if (key.startsWith(LIST_TOOLS)) this.#entries.delete(key);
  }
}
