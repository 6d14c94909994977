import { withExactNumbers } from '../contract/exact-json.ts';
import { type Evidence, type Problem, ProblemError, problem, refuse } from '../contract/problem.ts';
import { type Fields, isFields } from '../contract/test-calls.ts';
import { unlessAborted } from '../system/deadline.ts';
import { quirksUnder } from '../system/json-quirks.ts';
import { READ_LENGTH, type ServerLog } from './log.ts';
import type { Message } from './message.ts';
import { resultQuirks } from './quirks.ts';

export { type Fields, isFields };

export type Transport = {
  /** The server's first process, if it runs here. */
  readonly pid?: number;
  /** Rejects if this one message fails. */
  send(message: Message, signal?: AbortSignal): Promise<void>;
  /** What has been seen that might explain a failure. */
  evidence(): Evidence;
  /** How the first process failed, if the server has been silent since. A child may keep the connection open. */
  failedExit?(): Problem | undefined;
  /** Resolves when nothing of the connection is left. */
  close(): Promise<void>;
};

export type TransportEvents = { onMessage(message: Message): void; onEnd(cause: Problem): void };

/** Gets a server's requests and notifications, and returns the answer to a request that it takes on. */
export type Listener = (message: Message) => Promise<Fields> | undefined;

type Pending = { readonly method: string; settle(reply: Message): void };

const HANDSHAKES = ['server/discover', 'initialize'];
export const METHOD_NOT_FOUND = -32601;
/** The user sees what the server sends for these, or sends it back from a form, so no number in it may be rounded. */
const SHOWN_METHODS = [
  'tools/list',
  'tools/call',
  'tasks/result',
  'resources/read',
  'prompts/get',
  'elicitation/create',
];
const ANSWERS = new Map<string, Fields>([
  ['ping', {}],
  ['roots/list', { roots: [] }],
  ['elicitation/create', { action: 'decline' }],
]);

/** The answer to a server's request when there is no user to ask. */
export function defaultAnswer(method: string): Fields | undefined {
  return ANSWERS.get(method);
}

function subjectOf({ name, uri }: { name?: unknown; uri?: unknown }): string | undefined {
  return [name, uri].find((value) => typeof value === 'string');
}

function asShown(method: string, message: Message): Message {
  if (!SHOWN_METHODS.includes(method)) return message;
  const { params, result, error } = withExactNumbers(message, message.line ?? '') as Message;
  if (message.method) return { ...message, params };
  return message.error ? { error } : { result };
}

/** A server's error reply. Its `data` is for code to read: it has not been masked. */
export class Refusal extends ProblemError {
  readonly code: number;
  readonly data: unknown;

  constructor(method: string, { code, message, data }: NonNullable<Message['error']>) {
    super(problem('server-error', { method, code, message }));
    this.code = code;
    this.data = data;
  }
}

/** One end of a JSON-RPC conversation with a server. */
export class Peer {
  readonly transport: Transport;
  /** Why the conversation ended. */
  readonly ended: Promise<Problem>;
  readonly listeners = new Set<Listener>();
  readonly #end = new AbortController();
  readonly #log: ServerLog;
  /** By id as text, since some servers echo a number as a string. */
  readonly #pending = new Map<string, Pending>();
  /** The requests that were given up on before the handshake was done. Null once it is. */
  #overdue: Set<string> | null = new Set();
  #nextId = 0;

  constructor(open: (events: TransportEvents) => Transport, log: ServerLog) {
    const { signal } = this.#end;
    this.#log = log;
    this.ended = new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason.problem)));
    this.transport = open({
      onMessage: (message) => this.#receive(message),
      onEnd: (cause) => this.#end.abort(new ProblemError(cause)),
    });
    signal.addEventListener('abort', () => {
      for (const { settle } of this.#pending.values()) settle({});
    });
  }

  /** The id that the next request will have. */
  get nextId(): number {
    return this.#nextId;
  }

  /** Rejects with the signal's reason when it aborts. `onAbandon` then gets the id that was given up on. */
  async request(
    method: string,
    params: object,
    signal: AbortSignal,
    onAbandon?: (id: number) => void,
  ): Promise<Fields> {
    signal.throwIfAborted();
    this.#end.signal.throwIfAborted();
    const id = this.#nextId++;
    const sentAt = performance.now();
    const replied = new Promise<Message>((resolve, reject) => {
      this.#pending.set(String(id), { method, settle: resolve });
      this.#log.add('sent', `${method} #${id}`, { message: params, subject: subjectOf(params) });
      this.transport.send({ id, method, params }, signal).catch(reject);
    });
    try {
      const reply = await unlessAborted(replied, signal);
      const { result, error } = asShown(method, reply);
      if (result === undefined && !error) throw this.#end.signal.reason;
      this.#log.add('received', `${method} #${id} (${Math.round(performance.now() - sentAt)} ms)`, {
        message: error ?? result,
        subject: error?.message,
      });
      if (error) throw new Refusal(method, { ...error, message: this.#log.clean(error.message) });
      if (!isFields(result)) return refuse('reply-invalid', { method, field: 'result' });
      const quirks = quirksUnder(reply.quirks, 'result');
      if (quirks) resultQuirks.set(result, quirks);
      return result;
    } catch (error) {
      if (signal.aborted) onAbandon?.(id);
      throw error;
    } finally {
      if (this.#pending.delete(String(id))) this.#overdue?.add(String(id));
    }
  }

  notify(method: string, params?: object, signal?: AbortSignal): Promise<void> {
    this.#log.add('sent', method, { message: params });
    return this.transport.send({ method, params }, signal);
  }

  close(): Promise<void> {
    this.#end.abort(new ProblemError(problem('server-stopped')));
    return this.transport.close();
  }

  #isDiscovering(): boolean {
    return [...this.#pending.values()].some(({ method }) => method === 'server/discover');
  }

  #takeReply(reply: Message): void {
    // An error without an id is how some servers refuse a request that they could not read.
    const isUnaddressed = reply.error && (reply.id ?? null) === null;
    const id = isUnaddressed && this.#pending.size === 1 ? [...this.#pending.keys()].join() : String(reply.id);
    const pending = this.#pending.get(id);
    if (pending) {
      // Codex goes on waiting for the tools, and they may yet come.
      if (isUnaddressed && pending.method === 'tools/list') return;
      if (!reply.error && HANDSHAKES.includes(pending.method)) this.#overdue = null;
      this.#pending.delete(id);
      pending.settle(reply);
    } else if (this.#overdue && !this.#overdue.delete(id) && !isUnaddressed && !this.#isDiscovering()) {
      // Codex ignores a reply that nothing waits for, except while it initializes.
      this.#end.abort(new ProblemError(problem('reply-invalid', { method: 'initialize', field: 'id' })));
    }
  }

  #receive(received: Message): void {
    const { id, method } = received;
    if (method === undefined) return void this.#takeReply(received);
    const message = asShown(method, received);
    const label = (id === undefined ? method : `${method} #${id}`).slice(0, READ_LENGTH);
    this.#log.add('received', label, { message: message.params });
    let answer: Fields | Promise<Fields> | undefined;
    // Nothing in a server's request says which call it belongs to, so the latest one gets it.
    for (const listener of [...this.listeners].reverse()) answer ??= listener(message);
    if (id === undefined) return;
    Promise.resolve(answer ?? defaultAnswer(method))
      .then((result) => {
        const reply = result ? { result } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
        this.#log.add('sent', label, { message: result ?? reply.error });
        return this.transport.send({ id, ...reply });
      })
      .catch(() => {});
  }
}
