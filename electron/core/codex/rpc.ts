import { version as ownVersion } from '../../../package.json' with { type: 'json' };
import { maskText } from '../contract/mask.ts';
import { settlesWithin } from '../system/deadline.ts';

const WAIT_MS = 10_000;
/**
 * The first client to give any other name lends it to the whole daemon: the user's own threads would reach the model
 * as Patchbay's. This is the name that Codex sets aside for a client that only looks after the daemon.
 */
const CLIENT = { name: 'codex_app_server_daemon', title: 'Patchbay', version: ownVersion };

type Listener = (method: string, params: unknown) => void;

/** A conversation with one of Codex's app-servers. */
export type CodexRpc = {
  /** Rejects with a `CodexError`. */
  request(method: string, params?: object): Promise<unknown>;
  onNotification(listener: Listener): void;
  /** Resolves when either side has ended the conversation and nothing of it is left. */
  readonly closed: Promise<void>;
  close(): void;
  /** The version of the Codex that answers. */
  readonly version: string;
};

/** Carries one JSON text at a time. */
export type Channel = {
  send(text: string): void;
  onText(listener: (text: string) => void): void;
  /** Resolves, with the reason if one is known, when the channel has ended. It never rejects. */
  readonly ended: Promise<string>;
  close(): void;
};

/** Codex refused a request, stayed silent or went away. The message is Codex's own or the system's, if any. */
export class CodexError extends Error {
  readonly kind: 'refused' | 'silent' | 'gone';

  constructor(kind: CodexError['kind'], message = '') {
    super(maskText(message));
    this.kind = kind;
  }
}

type Message = { id?: unknown; method?: string; params?: unknown; result?: unknown; error?: { message?: string } };

function parse(text: string): Message {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // A script that wraps Codex may print lines of its own.
    return {};
  }
}

/** Shakes hands over a channel, and closes it if that fails. */
export async function openRpc(channel: Channel, waitMs = WAIT_MS): Promise<CodexRpc> {
  const pending = new Map<unknown, (reply: Message | CodexError) => void>();
  const listeners: Listener[] = [];
  let gone: CodexError | undefined;
  let nextId = 0;

  const closed = channel.ended.then((reason) => {
    gone = new CodexError('gone', reason);
    for (const settle of pending.values()) settle(gone);
  });

  channel.onText((text) => {
    const message = parse(text);
    if (message.method === undefined) pending.get(message.id)?.(message);
    else if (message.id === undefined) for (const listener of listeners) listener(message.method, message.params);
    // A request from Codex gets no reply, not even an error: the first reply from any client decides an approval.
  });

  async function request(method: string, params?: object): Promise<unknown> {
    if (gone) throw gone;
    const id = nextId++;
    const replied = new Promise<Message | CodexError>((resolve) => pending.set(id, resolve));
    channel.send(JSON.stringify({ id, method, params }));
    const reply = (await settlesWithin(replied, waitMs)) ? await replied : new CodexError('silent');
    pending.delete(id);
    if (reply instanceof CodexError) throw reply;
    if (reply.error) throw new CodexError('refused', reply.error.message);
    return reply.result;
  }

  try {
    const { userAgent } = (await request('initialize', { clientInfo: CLIENT })) as { userAgent: string };
    channel.send(JSON.stringify({ method: 'initialized' }));
    const version = /\/(\d\S*)/.exec(userAgent)?.[1] ?? '';
    return { request, onNotification: (listener) => listeners.push(listener), closed, close: channel.close, version };
  } catch (error) {
    channel.close();
    await closed;
    throw error;
  }
}
