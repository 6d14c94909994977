import { type Client, fail, INTERNAL_ERROR, UNKNOWN_METHOD } from './client.ts';
import { type Frame, fieldAt, frameOf, readFrame, replacer } from './frames.ts';
import { DISCOVER, INITIALIZE, INITIALIZED, isRemembered, isResult, Memory } from './memory.ts';
import { CANCELLED, Questions } from './questions.ts';
import type { Subscriptions } from './subscriptions.ts';

const LISTEN = 'subscriptions/listen';
const SUBSCRIBE = 'resources/subscribe';
const UNSUBSCRIBE = 'resources/unsubscribe';
const PROGRESS_TOKEN = ['_meta', 'progressToken'];
const SUBSCRIPTION_ID = ['_meta', 'io.modelcontextprotocol/subscriptionId'];

export type Sent = { readonly client: Client; readonly frame: Frame };

/** A request that the server has not answered. Without a client it is the hub's own. */
type Flight = { readonly request: Frame; readonly client?: Client; readonly onReply: (reply: Frame) => void };

type Surroundings = {
  readonly clients: ReadonlySet<Client>;
  readonly subscriptions: Subscriptions;
  write(line: string): void;
  /** How long a server may go on with a call that was cancelled. */
  longestCallMs(): number;
  /** The server has answered a request with a result. */
  onResult(): void;
  onCall(tool: string, ms: number, reply: Frame): void;
  /** A request was given up on before the server had answered it. */
  onAbandon(): void;
  /** The server has answered the handshake or given a page of its tool list. */
  onOffer(key: string, result: unknown): void;
};

/** Carries messages between one process and its clients. The server sees one client, whose ids are the router's. */
export class Router {
  readonly memory = new Memory(
    (request, onReply) => this.#forward({ request, onReply }),
    (key, result) => this.#around.onOffer(key, result),
  );
  readonly #around: Surroundings;
  readonly #questions: Questions;
  /** By id as text, since some servers echo a number as a string. */
  readonly #flights = new Map<string, Flight>();
  /** Calls that were given up on, and that the server may still be working on. */
  readonly #abandoned = new Map<string, { readonly client: Client; readonly until: number }>();
  #lastId = 0;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#questions = new Questions(around.write);
  }

  /** Repeats what an earlier process was told, and says whether the handshake held. */
  async open(opening: readonly string[]): Promise<boolean> {
    for (const frame of opening.flatMap((line) => readFrame(line) ?? [])) {
      if (frame.id === undefined) this.#notify(frame);
      else if (!(await new Promise((done) => this.memory.recall(frame, (answer) => done(answer.isResult)))))
        return false;
    }
    for (const uri of this.#around.subscriptions.uris()) this.#tell(SUBSCRIBE, { uri });
    return true;
  }

  /** Whether a client is waiting for an answer. */
  get isBusy(): boolean {
    return [...this.#flights.values()].some(({ client, request }) => client && request.method !== LISTEN);
  }

  /** Resolves when the server answers a trivial request, be it with an error. Modern servers have no `ping`. */
  probe(): Promise<unknown> {
    const discovery = this.memory.opening.get(DISCOVER);
    const request = (discovery && readFrame(discovery)) || frameOf({ id: 0, method: 'ping' });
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
    else if (frame.id !== undefined) this.#questions.put(frame, this.#onlyCaller());
    else this.#announce(frame);
  }

  leave(client: Client): void {
    const { subscriptions } = this.#around;
    this.#abandon(client, () => true);
    this.#questions.leave(client);
    for (const uri of subscriptions.uris()) if (subscriptions.remove(uri, client)) this.#tell(UNSUBSCRIBE, { uri });
  }

  /** Fails whatever is in flight, and returns the standing requests, which are safe to send to the next process. */
  end(message: string): Sent[] {
    const flights = [...this.#flights.values()];
    this.#flights.clear();
    this.#questions.withdraw();
    return flights.flatMap(({ request, client, onReply }) => {
      if (client && request.method === LISTEN) return { client, frame: request };
      onReply(frameOf({ id: null, error: { code: INTERNAL_ERROR, message } }));
      return [];
    });
  }

  #request(client: Client, request: Frame): void {
    const { subscriptions, onCall } = this.#around;
    const { id, method, params } = request;
    const uri = String(fieldAt(params, 'uri'));
    // Some legacy servers exit on discovery, or never answer it.
    if (method === DISCOVER && this.memory.knows(INITIALIZE) && !this.memory.opening.has(DISCOVER)) {
      fail(client, id, UNKNOWN_METHOD);
    } else if (isRemembered(request)) {
      this.memory.recall(request, ({ withId }) => client.send(withId(id)));
    } else if (method === UNSUBSCRIBE && !subscriptions.remove(uri, client)) {
      client.send(frameOf({ id, result: {} }).line);
    } else {
      const sentAt = performance.now();
      if (method === SUBSCRIBE) subscriptions.add(uri, client);
      const onReply = (reply: Frame): void => {
        client.send(this.#readdressed(reply, id));
        if (method === SUBSCRIBE && reply.error) subscriptions.remove(uri, client);
        if (method === 'tools/call') onCall(String(fieldAt(params, 'name')), performance.now() - sentAt, reply);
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

  #forward(flight: Flight): void {
    const id = ++this.#lastId;
    const { line, params } = flight.request;
    const hasToken = fieldAt(params, ...PROGRESS_TOKEN) !== undefined;
    this.#flights.set(String(id), flight);
    this.#around.write(replacer(hasToken ? replacer(line, 'params', ...PROGRESS_TOKEN)(id) : line, 'id')(id));
  }

  #tell(method: string, params: object): void {
    this.#forward({ request: frameOf({ id: 0, method, params }), onReply() {} });
  }

  #notify({ method, line }: Frame): void {
    if (method === INITIALIZED) {
      if (this.memory.opening.has(method)) return;
      this.memory.opening.set(method, line);
    }
    this.#around.write(line);
  }

  #abandon(client: Client, isMeant: (flight: Flight) => boolean): void {
    const { write, longestCallMs, onAbandon } = this.#around;
    const now = performance.now();
    for (const [id, { until }] of this.#abandoned) {
      if (until > now) break;
      this.#abandoned.delete(id);
    }
    const before = this.#abandoned.size;
    for (const [id, flight] of this.#flights) {
      if (flight.client !== client || !isMeant(flight)) continue;
      this.#flights.delete(id);
      if (flight.request.method !== LISTEN) this.#abandoned.set(id, { client, until: now + longestCallMs() });
      write(frameOf({ method: CANCELLED, params: { requestId: Number(id) } }).line);
    }
    if (this.#abandoned.size > before) onAbandon();
  }

  #settle(reply: Frame): void {
    // An error without an id is how some servers refuse a request that they could not read.
    const isUnaddressed = (reply.id ?? null) === null && this.#flights.size === 1 && this.#abandoned.size === 0;
    const id = isUnaddressed && reply.error ? [...this.#flights.keys()].join() : String(reply.id);
    const flight = this.#flights.get(id);
    this.#flights.delete(id);
    this.#abandoned.delete(id);
    if (!flight) return;
    flight.onReply(isUnaddressed ? frameOf({ id, error: reply.error }) : reply);
    if (isResult(flight.request, reply)) this.#around.onResult();
  }

  /** Nothing in a server's message says which call caused it, so it is known only while all calls are one client's. */
  #onlyCaller(): Client | undefined {
    const { clients } = this.#around;
    const now = performance.now();
    const callers = new Set<Client>();
    for (const { client, request } of this.#flights.values())
      if (client && request.method !== LISTEN) callers.add(client);
    for (const { client, until } of this.#abandoned.values()) if (until > now) callers.add(client);
    const [caller] = callers;
    return callers.size === 1 && caller && clients.has(caller) ? caller : undefined;
  }

  /** Passes a notice on to the client whose request it names at `path`, under the name that the client gave. */
  #relay({ line, params }: Frame, path: string[], nameOf: (request: Frame) => unknown): void {
    const flight = this.#flights.get(String(fieldAt(params, ...path)));
    const name = flight && nameOf(flight.request);
    if (name !== undefined) flight?.client?.send(replacer(line, 'params', ...path)(name));
  }

  #announce(notice: Frame): void {
    const { clients, subscriptions } = this.#around;
    const { method = '', params, line } = notice;
    if (method === 'notifications/tools/list_changed') this.memory.forgetTools();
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

  /** A legacy server cancels its own questions, and a modern one ends a subscription this way. */
  #withdraw(notice: Frame): void {
    const id = fieldAt(notice.params, 'requestId') ?? null;
    if (this.#questions.withdraw(id) || this.#flights.get(String(id))?.request.method !== LISTEN) return;
    this.#relay(notice, ['requestId'], (request) => request.id);
    this.#flights.delete(String(id));
  }
}
