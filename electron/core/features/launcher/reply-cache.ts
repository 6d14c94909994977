import { type Frame, fieldAt, frameOf, replacer } from './frames.ts';

type Ask = (request: Frame, onReply: (reply: Frame) => void) => void;

/** A process's replies to the handshake and to every page of its tool list, by `keyOf` the request. */
export type Listing = { readonly greeting: Frame; readonly replies: Readonly<Record<string, string>> };

/** A reply that can be given any id. */
type Answer = { readonly isResult: boolean; readonly withId: (id: unknown) => string };
type Entry = { answer?: Answer; expiresAt: number; readonly waiting: ((answer: Answer) => void)[] };

export const DISCOVER = 'server/discover';
export const INITIALIZE = 'initialize';
export const INITIALIZED = 'notifications/initialized';
export const LIST_TOOLS = 'tools/list';
export const TOOLS_CHANGED = 'notifications/tools/list_changed';
/** Codex reads no more than this. */
const MAX_PAGES = 100;

export function isGreeting({ method }: Frame): boolean {
  return method === DISCOVER || method === INITIALIZE;
}

export function keyOf({ method = '', params }: Frame): string {
  const cursor = fieldAt(params, 'cursor');
  return cursor === undefined ? method : `${method} ${JSON.stringify(cursor)}`;
}

export function isCached(frame: Frame): boolean {
  return isGreeting(frame) || frame.method === LIST_TOOLS;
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
  readonly #onListing: (listing: Listing) => void;
  #listing: Listing | undefined;

  constructor(ask: Ask, onListing: (listing: Listing) => void) {
    this.#ask = ask;
    this.#onListing = onListing;
  }

  /** Whether the answer is there or on its way. */
  knows(method: string): boolean {
    return this.#entries.has(method);
  }

  recall(request: Frame, onAnswer: (answer: Answer) => void): void {
    const { method = '' } = request;
    const key = keyOf(request);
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
      if (answer.isResult) this.#learn(request, reply, answer.withId(0));
    });
  }

  /** Reads the list to its end, since no client may do so. */
  #learn(request: Frame, { result }: Frame, line: string): void {
    const key = keyOf(request);
    if (isGreeting(request)) this.#listing = { greeting: request, replies: { [key]: line } };
    if (!this.#listing || isGreeting(request)) return;
    const { greeting, replies } = this.#listing;
    const before = key === LIST_TOOLS ? { [keyOf(greeting)]: replies[keyOf(greeting)] ?? '' } : replies;
    this.#listing = { greeting, replies: { ...before, [key]: line } };
    const cursor = fieldAt(result, 'nextCursor');
    const next = frameOf({ id: 0, method: LIST_TOOLS, params: { _meta: fieldAt(request.params, '_meta'), cursor } });
    if (typeof cursor !== 'string') this.#onListing(this.#listing);
    else if (!(keyOf(next) in this.#listing.replies) && Object.keys(before).length < MAX_PAGES)
      this.recall(next, () => {});
  }

  forgetTools(): void {
    for (const key of this.#entries.keys()) if (key.startsWith(LIST_TOOLS)) this.#entries.delete(key);
  }
}
