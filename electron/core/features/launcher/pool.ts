import { randomUUID } from 'node:crypto';
import type { Server } from '../../config/server.ts';
import type { ToolList } from '../../runtime/memory/parts.ts';
import { type Client, type Handler, openClient } from './client.ts';
import { Copy, type CopyTimings } from './copy.ts';
import { copyKeyOf, type Launch, serverFor } from './identity.ts';
import { type InstantTimings, serveInstantly } from './instant.ts';
import type { Lists } from './lists.ts';
import { INITIALIZE } from './reply-cache.ts';
import type { Channel, LaunchRequest } from './session.ts';

export type PoolTimings = CopyTimings & InstantTimings;

type Options = {
  readonly timings: PoolTimings;
  readonly lists: Lists;
  /** The servers that have the launcher in the user's config, read from the disk now. */
  readServers(): readonly Server[];
  isRequired(launch: Launch): boolean;
  /** Without a copy, a client has come or gone. */
  onChange(copy?: Copy): void;
};

/** Someone who opens many projects would otherwise collect a process for each. */
const IDLE_COPIES_PER_SERVER = 3;

/** All clients, and the copies that serve them: one for many if the server is shared, else one each. */
export class Pool {
  readonly #options: Options;
  readonly #copies = new Map<string, Copy>();
  readonly #clients = new Map<Client, Launch>();
  readonly #leaving = new Set<Promise<unknown>>();
  #servers: readonly Server[] = [];
  #isClosed = false;

  constructor(options: Options) {
    this.#options = options;
  }

  get copies(): Copy[] {
    return [...this.#copies.values()];
  }

  /** The name of each client's server. */
  get attached(): string[] {
    return [...this.#clients.values()].map(({ server }) => server.name);
  }

  /** Reads the config again. A copy that is no longer wanted goes on for as long as it has clients. */
  refresh(): readonly Server[] {
    this.#servers = this.#options.readServers();
    for (const copy of this.copies) {
      copy.server = serverFor(this.#servers, copy.request) ?? copy.server;
      this.#stopIfUnwanted(copy);
    }
    return this.#servers;
  }

  admit(request: LaunchRequest): Launch | undefined {
    // Codex may hear of an edit before the watcher does.
    const server = serverFor(this.#servers, request) ?? serverFor(this.refresh(), request);
    return server && { server, request };
  }

  attach(launch: Launch, channel: Channel): void {
    if (this.#isClosed) {
      channel.detach();
      return;
    }
    const { lists, timings, isRequired, onChange } = this.#options;
    const client = openClient(channel, (opened) => {
      const { onFrame, onClose } = launch.server.shared
        ? this.#serveShared(opened, launch)
        : serveInstantly(opened, {
            launch,
            lists,
            timings,
            isRequired: isRequired(launch),
            newCopy: (onList) => this.#newCopy(randomUUID(), launch, onList),
          });
      return {
        onFrame,
        onClose: () => {
          this.#clients.delete(client);
          onClose();
          for (const copy of this.copies) if (copy.server.name === launch.server.name) this.#stopIfUnwanted(copy);
          onChange();
        },
      };
    });
    this.#clients.set(client, launch);
    onChange();
  }

  async warm(launch: Launch, last: Pick<Copy, 'opening' | 'usedAt'>): Promise<void> {
    const key = copyKeyOf(launch.request);
    if (!this.#isClosed && !this.#copies.has(key)) await this.#newCopy(key, launch).warm(last);
  }

  /** Leaves the clients to the next hub. Resolves when no process is left. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const client of this.#clients.keys()) client.detach();
    for (const copy of this.copies) copy.stop();
    await Promise.all(this.#leaving);
  }

  #serveShared(client: Client, launch: Launch): Handler {
    const identity = copyKeyOf(launch.request);
    const apart = `legacy ${identity}`;
    // Asked now, a process has answered by the time Codex wants its tools.
    for (const key of [identity, apart]) this.#copies.get(key)?.probe();
    let copy: Copy | undefined;
    return {
      onFrame: (frame, opening) => {
        if (!copy) {
          const greeting = opening[0] ? JSON.parse(opening[0]) : frame;
          // A process stays on the protocol of its first handshake, so a legacy client cannot join a modern one.
          const isApart = greeting.method === INITIALIZE && this.#copies.get(identity)?.isModern;
          const key = isApart ? apart : identity;
          copy = this.#copies.get(key) ?? this.#newCopy(key, launch);
          copy.join(client, opening, launch.server.settings.required || this.#options.isRequired(launch));
        }
        copy.take({ client, frame });
      },
      onClose: () => copy?.leave(client),
    };
  }

  #stopIfUnwanted(copy: Copy): void {
    if (copy.clients.size > 0) return;
    const fresher = this.copies.filter(
      (other) => other.server.name === copy.server.name && other.clients.size === 0 && other.usedAt > copy.usedAt,
    );
    if (!serverFor(this.#servers, copy.request)?.enabled || fresher.length >= IDLE_COPIES_PER_SERVER) copy.stop();
  }

  #newCopy(key: string, launch: Launch, onList?: (list: ToolList) => void): Copy {
    const { lists, timings, onChange } = this.#options;
    const copy: Copy = new Copy(launch, {
      timings,
      onChange: () => onChange(copy),
      onListing(listing) {
        const list = lists.learn(copy, listing, copy.secrets);
        onList?.(list);
      },
      onFailure: (cause) => lists.fail(copy, cause),
      onLostQuestion: () => lists.noteLostQuestion(copy),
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
