import { idOf, type Server } from '../../config/server.ts';
import type { Problem } from '../../contract/problem.ts';
import { definitionOf, hashOf } from '../../runtime/memory/fingerprints.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import type { Parts, ToolList } from '../../runtime/memory/parts.ts';
import { type Frame, fieldAt } from './frames.ts';
import { identityOf, type Launch } from './identity.ts';
import { DISCOVER, INITIALIZE, type Listing } from './reply-cache.ts';

type Launches = Parts['launches'];

const KEPT_LISTS = 8;
const KEPT_LAUNCHES = 32;
const KEPT_MS = 30 * 24 * 60 * 60_000;

/** A server may choose its tools by the client's protocol and capabilities. */
function termsOf({ method, params }: Frame): string {
  const terms =
    method === DISCOVER
      ? ['protocolVersion', 'clientCapabilities'].map((key) =>
          fieldAt(params, '_meta', `io.modelcontextprotocol/${key}`),
        )
      : ['protocolVersion', 'capabilities'].map((key) => fieldAt(params, key));
  return hashOf(JSON.stringify([method, terms]));
}

function definitionIn({ server, request }: Launch): string {
  return definitionOf(server, { folder: request.cwd, isProject: true });
}

function versionOf({ replies }: Pick<ToolList, 'replies'>): unknown {
  const { result } = JSON.parse(replies[INITIALIZE] ?? replies[DISCOVER] ?? '{}');
  const info = fieldAt(result, 'serverInfo') ?? fieldAt(result, '_meta', 'io.modelcontextprotocol/serverInfo');
  return fieldAt(info, 'version');
}

/** What each server last said to the handshake and the tool list, and what went wrong with its launches. */
export class Lists {
  readonly #memory: Memory;
  readonly #onNews: () => void;
  readonly #known = new Map<string, Launches>();
  /** These quote a secret, so they last only as long as this process. */
  readonly #unstorable = new WeakSet<ToolList>();
  readonly #refreshing = new WeakSet<ToolList>();

  constructor(memory: Memory, onNews: () => void) {
    this.#memory = memory;
    this.#onNews = onNews;
  }

  /** A server is taken to have one list until two launches have got different ones. */
  find(launch: Launch, greeting: Frame): ToolList | undefined {
    const terms = termsOf(greeting);
    const lists = this.#current(launch).filter((list) => list.terms === terms);
    if (lists.length < 2) return lists[0];
    const digest = hashOf(identityOf(launch.request));
    return lists.find(({ launches }) => launches.includes(digest));
  }

  isLegacy(launch: Launch): boolean {
    const lists = this.#current(launch);
    return lists.length > 0 && lists.every(({ replies }) => INITIALIZE in replies);
  }

  /** True for the first who asks, so that one process refreshes a list for all. */
  claimRefresh(list: ToolList): boolean {
    return !this.#refreshing.has(list) && Boolean(this.#refreshing.add(list));
  }

  /** The client left before the refresh was done. */
  releaseRefresh(list: ToolList): void {
    this.#refreshing.delete(list);
  }

  learn(launch: Launch, { greeting, replies }: Listing, secrets: readonly string[]): ToolList {
    const { server, request } = launch;
    const [definition, terms, digest] = [definitionIn(launch), termsOf(greeting), hashOf(identityOf(request))];
    const text = JSON.stringify(replies);
    const all = this.#of(server).lists;
    const rivals = this.#current(launch).filter((list) => list.terms === terms);
    const same = rivals.find((list) => JSON.stringify(list.replies) === text);
    // If it is the server that has changed, all that it said before is out of date.
    const isChanged = rivals.some(
      (list) => list !== same && (list.launches.includes(digest) || versionOf(list) !== versionOf({ replies })),
    );
    const launches = [...new Set([digest, ...(same?.launches ?? [])])].slice(0, KEPT_LAUNCHES);
    const learned = { definition, terms, launches, replies, at: Date.now() };
    const said = Object.values(replies).join('\n');
    if (secrets.some((secret) => said.includes(secret))) this.#unstorable.add(learned);
    const others = all.filter((list) => list !== same && !(isChanged && rivals.includes(list)));
    const hadFailed = this.#of(server).failure !== undefined;
    this.#update(server, { lists: [learned, ...others].slice(0, KEPT_LISTS), failure: undefined });
    if (!same || hadFailed) this.#onNews();
    return learned;
  }

  /** Until it has started again, new threads start it for real, and so are not offered tools that do not work. */
  fail({ server }: Launch, failure: Problem): void {
    this.#update(server, { lists: [], failure });
    this.#onNews();
  }

  noteLostQuestion({ server }: Launch): void {
    if (!this.#of(server).asks) this.#update(server, { asks: true });
  }

  #of(server: Server): Launches {
    const known = this.#known.get(server.name) ?? this.#memory(idOf(server)).read('launches') ?? { lists: [] };
    this.#known.set(server.name, known);
    return known;
  }

  #current(launch: Launch): ToolList[] {
    const definition = definitionIn(launch);
    return this.#of(launch.server).lists.filter(
      (list) => list.definition === definition && Date.now() - list.at < KEPT_MS,
    );
  }

  #update(server: Server, changes: Partial<Launches>): void {
    const next = { ...this.#of(server), ...changes };
    this.#known.set(server.name, next);
    try {
      const lists = next.lists.filter((list) => !this.#unstorable.has(list));
      this.#memory(idOf(server)).write('launches', { ...next, lists });
    } catch {
      // On a full disk, the next hub starts the server to learn it again.
    }
  }
}
