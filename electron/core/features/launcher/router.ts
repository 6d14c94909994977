import { type Client, fail, INTERNAL_ERROR, UNKNOWN_METHOD } from './client.ts';
import { CANCELLED, type Frame, fieldAt, frameOf, readFrame, replacer } from './frames.ts';
import { Questions } from './questions.ts';
import {
  DISCOVER,
  INITIALIZE,
  INITIALIZED,
  isCached,
  isResult,
  type Listing,
  ReplyCache,
  TOOLS_CHANGED,
} from './reply-cache.ts';
import type { Subscriptions } from './subscriptions.ts';

const LISTEN = 'subscriptions/listen';
const SUBSCRIBE = 'resources/subscribe';
const UNSUBSCRIBE = 'resources/unsubscribe';
const PROGRESS_TOKEN = ['_meta', 'progressToken'];
const SUBSCRIPTION_ID = ['_meta', 'io.modelcontextprotocol/subscriptionId'];

export type Sent = { readonly client: Client; readonly frame: Frame };

/** A request that the server has not answered. Without a client it is the hub's own. */
type PendingRequest = { readonly request: Frame; readonly client?: Client; readonly onReply: (reply: Frame) => void };

export type RouterOptions = {
  readonly clients: ReadonlySet<Client>;
  readonly isShared: boolean;
  readonly subscriptions: Subscriptions;
  write(line: string): void;
  /** How long a server may go on with a call that was cancelled. */
  longestCallMs(): number;
  /** The server has answered a request with a result. */
  onResult(): void;
  /** A request was given up on before the server had answered it. */
  onAbandon(): void;
  onListing(listing: Listing): void;
  onLostQuestion(): void;
};

/** Carries messages between one process and its clients. The server sees one client, whose ids are the router's. */
export class Router {
  readonly cache = new ReplyCache(
    (request, onReply) => this.#forward({ request, onReply }),
    (listing) => this.#options.onListing(listing),
  );
  readonly #options: RouterOptions;
  readonly #questions: Questions;
  /** By id as text, since some servers echo a number as a string. */
  readonly #pending = new Map<string, PendingRequest>();
  /** Calls that were given up on, and that the server may still be working on. */
  readonly #abandoned = new Map<string, { readonly client: Client; readonly until: number }>();
  #lastId = 0;

  constructor(options: RouterOptions) {
    this.#options = options;
    this.#questions = new Questions(options.write);
  }

  /** Replays the previous process's handshake, and says whether the new process accepted it. */
  async open(opening: readonly string[]): Promise<boolean> {
    for (const frame of opening.flatMap((line) => readFrame(line) ?? [])) {
      if (frame.id === undefined) this.#notify(frame);
      else if (!(await new Promise((done) => this.cache.recall(frame, (answer) => done(answer.isResult)))))
        return false;
    }
    for (const uri of this.#options.subscriptions.uris()) this.#tell(SUBSCRIBE, { uri });
    return true;
  }

  /** Resolves when the server answers a request of the handshake again, or else a ping, be it with an error. */
  probe(method: string): Promise<unknown> {
    const told = this.cache.opening.get(method);
    const request = (told && readFrame(told)) || frameOf({ id: 0, method: 'ping' });
    return new Promise((onReply) => this.#forward({ request, onReply }));
  }

  fromClient({ client, frame }: Sent): void {
    const { id, method, params } = frame;
    if (method === undefined) this.#questions.answer(client, frame);
    else if (id !== undefined) this.#request(client, frame);
    else if (method !== CANCELLED) this.#notify(frame);
    else this.#abandon(client, ({ request }) => request.id === fieldAt(params, 'requestId'));
  }

  fromServer(frame: Frame): void {
    if (frame.method === undefined) this.#settle(frame);
    else if (frame.id === undefined) this.#announce(frame);
    else if (!this.#questions.put(frame, this.#onlyCaller())) this.#options.onLostQuestion();
  }

  leave(client: Client): void {
    const { subscriptions } = this.#options;
    this.#abandon(client, () => true);
    this.#questions.leave(client);
    for (const uri of subscriptions.uris()) if (subscriptions.remove(uri, client)) this.#tell(UNSUBSCRIBE, { uri });
  }

  /** Fails the pending requests. Returns the subscriptions among them, which are safe to send to the next process. */
  end(message: string): Sent[] {
    const pending = [...this.#pending.values()];
    this.#pending.clear();
    this.#questions.withdraw();
    return pending.flatMap(({ request, client, onReply }) => {
      if (client && request.method === LISTEN) return { client, frame: request };
      onReply(frameOf({ id: null, error: { code: INTERNAL_ERROR, message } }));
      return [];
    });
  }

  #request(client: Client, request: Frame): void {
    const { subscriptions } = this.#options;
    const { id, method, params } = request;
    const uri = String(fieldAt(params, 'uri'));
    // Some legacy servers exit on discovery, or never answer it.
    if (method === DISCOVER && this.cache.knows(INITIALIZE) && !this.cache.opening.has(DISCOVER)) {
      fail(client, id, UNKNOWN_METHOD);
    } else if (isCached(request)) {
      this.cache.recall(request, ({ withId }) => client.reply(id, withId(id)));
    } else if (method === UNSUBSCRIBE && !subscriptions.remove(uri, client)) {
      client.reply(id, frameOf({ id, result: {} }).line);
    } else {
      if (method === SUBSCRIBE) subscriptions.add(uri, client);
      const onReply = (reply: Frame): void => {
        client.reply(id, this.#readdressed(reply, id));
        if (method === SUBSCRIBE && reply.error) subscriptions.remove(uri, client);
      };
      this.#forward({ request, client, onReply });
    }
  }

  #readdressed({ line, result }: Frame, id: unknown): string {
    const reply = replacer(line, 'id')(id);
    return fieldAt(result, ...SUBSCRIPTION_ID) === undefined
      ? reply
      : replacer(reply, 'result', ...SUBSCRIPTION_ID)(id);
  }

  #forward(pending: PendingRequest): void {
    const id = ++this.#lastId;
    const { line, params } = pending.request;
    const hasToken = fieldAt(params, ...PROGRESS_TOKEN) !== undefined;
    this.#pending.set(String(id), pending);
    this.#options.write(replacer(hasToken ? replacer(line, 'params', ...PROGRESS_TOKEN)(id) : line, 'id')(id));
  }

  #tell(method: string, params: object): void {
    this.#forward({ request: frameOf({ id: 0, method, params }), onReply() {} });
  }

  #notify({ method, line }: Frame): void {
    if (method === INITIALIZED) {
      if (this.cache.opening.has(method)) return;
      this.cache.opening.set(method, line);
    }
    this.#options.write(line);
  }

  #abandon(client: Client, isMeant: (pending: PendingRequest) => boolean): void {
    const { write, longestCallMs, onAbandon } = this.#options;
    const now = performance.now();
    for (const [id, { until }] of this.#abandoned) {
      if (until > now) break;
      this.#abandoned.delete(id);
    }
    const before = this.#abandoned.size;
    for (const [id, pending] of this.#pending) {
      if (pending.client !== client || !isMeant(pending)) continue;
      this.#pending.delete(id);
      if (pending.request.method !== LISTEN) this.#abandoned.set(id, { client, until: now + longestCallMs() });
      write(frameOf({ method: CANCELLED, params: { requestId: Number(id) } }).line);
    }
    if (this.#abandoned.size > before) onAbandon();
  }

  #settle(reply: Frame): void {
    // An error without an id is how some servers refuse a request that they could not read.
    const isUnaddressed = (reply.id ?? null) === null && this.#pending.size === 1 && this.#abandoned.size === 0;
    const id = isUnaddressed && reply.error ? [...this.#pending.keys()].join() : String(reply.id);
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#abandoned.delete(id);
    if (!pending) return;
    pending.onReply(isUnaddressed ? frameOf({ id, error: reply.error }) : reply);
    if (isResult(pending.request, reply)) this.#options.onResult();
  }

  /** A server's message does not say which call caused it, so the client is known only if no other has a call open. */
  #onlyCaller(): Client | undefined {
    const { clients, isShared } = this.#options;
    if (!isShared) return [...clients][0];
    const now = performance.now();
    const callers = new Set<Client>();
    for (const { client, request } of this.#pending.values())
      if (client && request.method !== LISTEN) callers.add(client);
    for (const { client, until } of this.#abandoned.values()) if (until > now) callers.add(client);
    const [caller] = callers;
    return callers.size === 1 && caller && clients.has(caller) ? caller : undefined;
  }

  /** Passes a notice on to the client whose request it names at `path`, under the name that the client gave. */
  #relay({ line, params }: Frame, path: string[], nameOf: (request: Frame) => unknown): void {
    const pending = this.#pending.get(String(fieldAt(params, ...path)));
    const name = pending && nameOf(pending.request);
    if (name !== undefined) pending?.client?.send(replacer(line, 'params', ...path)(name));
  }

  #announce(notice: Frame): void {
    const { clients, subscriptions } = this.#options;
    const { method = '', params, line } = notice;
    if (method === TOOLS_CHANGED) this.cache.forgetTools();
    if (method === CANCELLED) this.#withdraw(notice);
    else if (fieldAt(params, ...SUBSCRIPTION_ID) !== undefined) this.#relay(notice, SUBSCRIPTION_ID, ({ id }) => id);
    else if (method === 'notifications/progress') {
      this.#relay(notice, ['progressToken'], (request) => fieldAt(request.params, ...PROGRESS_TOKEN));
    } else if (method === 'notifications/elicitation/complete') this.#questions.complete(notice);
    else if (method === 'notifications/resources/updated') {
      for (const client of subscriptions.audience(String(fieldAt(params, 'uri')))) client.send(line);
    } else if (method.endsWith('/list_changed')) for (const client of clients) client.send(line);
    else this.#onlyCaller()?.send(line);
  }

  /** Handles a cancellation by the server: a legacy one withdraws a question, and a modern one ends a subscription. */
  #withdraw(notice: Frame): void {
    const id = fieldAt(notice.params, 'requestId') ?? null;
    if (this.#questions.withdraw(id) || this.#pending.get(String(id))?.request.method !== LISTEN) return;
    this.#relay(notice, ['requestId'], (request) => request.id);
    this.#pending.delete(String(id));
  }
}
