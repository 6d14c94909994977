import type { Server } from '../../config/server.ts';
import { type Client, openClient } from './client.ts';
import { Copy, type CopyTimings } from './copy.ts';
import type { Frame } from './frames.ts';
import { copyKeyOf, serverFor } from './identity.ts';
import { INITIALIZE } from './reply-cache.ts';
import type { Channel, LaunchRequest } from './session.ts';

/** A launch that the config allows. */
export type Launch = { readonly server: Server; readonly request: LaunchRequest };

type Options = {
  readonly dataFolder: string;
  readonly timings: CopyTimings;
  /** The servers that the user's config marks as shared, read from the disk now. */
  readShared(): readonly Server[];
  onChange(copy: Copy): void;
  onCall(server: string, tool: string, ms: number, reply: Frame): void;
  onOffer?(server: string, result: unknown): void;
};

/** Someone who opens many projects would otherwise collect a process for each. */
const IDLE_COPIES_PER_SERVER = 3;

/** The copies of all shared servers. */
export class Pool {
  readonly #options: Options;
  readonly #copies = new Map<string, Copy>();
  readonly #clients = new Set<Client>();
  readonly #leaving = new Set<Promise<unknown>>();
  #shared: readonly Server[] = [];
  #isClosed = false;

  constructor(options: Options) {
    this.#options = options;
  }

  get copies(): Copy[] {
    return [...this.#copies.values()];
  }

  /** Reads the config again. A copy that is no longer wanted goes on for as long as it has clients. */
  refresh(): readonly Server[] {
    this.#shared = this.#options.readShared();
    for (const copy of this.copies) {
      copy.server = serverFor(this.#shared, copy.request) ?? copy.server;
      this.#stopIfUnwanted(copy);
    }
    return this.#shared;
  }

  admit(request: LaunchRequest): Launch | undefined {
    if (this.#isClosed) return undefined;
    // Codex may hear of an edit before the watcher does.
    const isRunning = this.#copies.has(copyKeyOf(request));
    const server = serverFor(isRunning ? this.#shared : this.refresh(), request);
    return server && { server, request };
  }

  attach(launch: Launch, channel: Channel): void {
    let copy: Copy | undefined;
    const client = openClient(channel, {
      onFrame: (frame) => {
        if (!copy) {
          copy = this.#copyFor(launch, frame.method === INITIALIZE);
          copy.join(client);
        }
        copy.take({ client, frame });
      },
      onClose: () => {
        this.#clients.delete(client);
        copy?.leave(client);
        for (const other of this.copies) if (other.server.name === launch.server.name) this.#stopIfUnwanted(other);
      },
    });
    this.#clients.add(client);
    if (this.#isClosed) client.close();
  }

  async warm(launch: Launch, last: Pick<Copy, 'opening' | 'usedAt'>): Promise<void> {
    if (!this.#isClosed && !this.#copies.has(copyKeyOf(launch.request))) await this.#copyFor(launch, false).warm(last);
  }

  /** Resolves when no process is left. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const client of this.#clients) client.close();
    for (const copy of this.copies) copy.stop();
    await Promise.all(this.#leaving);
  }

  #stopIfUnwanted(copy: Copy): void {
    if (copy.clients.size > 0) return;
    const fresher = this.copies.filter(
      (other) => other.server.name === copy.server.name && other.clients.size === 0 && other.usedAt > copy.usedAt,
    );
    if (!serverFor(this.#shared, copy.request)?.enabled || fresher.length >= IDLE_COPIES_PER_SERVER) copy.stop();
  }

  #copyFor({ server, request }: Launch, isLegacy: boolean): Copy {
    const { dataFolder, timings, onChange, onCall, onOffer } = this.#options;
    const identity = copyKeyOf(request);
    // A process stays on the protocol of its first handshake, so a legacy client cannot join a modern one.
    const key = isLegacy && this.#copies.get(identity)?.isModern ? `legacy ${identity}` : identity;
    const known = this.#copies.get(key);
    if (known) return known;
    const copy: Copy = new Copy(server, request, {
      dataFolder,
      timings,
      mayStart: () => serverFor(this.#options.readShared(), request) !== undefined,
      onChange: () => onChange(copy),
      onCall: (...call) => onCall(copy.server.name, ...call),
      onOffer: (result) => onOffer?.(copy.server.name, result),
      onStop: (gone) => {
        this.#copies.delete(key);
        this.#leaving.add(gone);
        void gone.then(() => this.#leaving.delete(gone));
        onChange(copy);
      },
    });
    this.#copies.set(key, copy);
    return copy;
  }
}
