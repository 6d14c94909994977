import { configuredTools, isToolEnabled, type Server } from '../../config/server.ts';
import type { Difference } from '../../contract/commands/sets.ts';
import { t } from '../../contract/messages/index.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import { someNames } from '../../contract/some-names.ts';
import type { SavedServer, SavedSet } from './store.ts';

/** The tools that a server offered when it last started, if it ever has. */
export type Offered = (server: string) => readonly string[] | null;

/** What has to change for a server to be as a set has it. */
export type Move = {
  readonly server: Server;
  readonly enabled: boolean | undefined;
  readonly tools: ReadonlyMap<string, boolean>;
};

/** The user's own switch, which an administrator's allowlist overrules but does not move. */
function isSwitchedOn({ settings }: Server): boolean {
  return settings.enabled ?? true;
}

function toolsOf({ name, settings }: Server, offered: Offered): string[] {
  return [...new Set([...(offered(name) ?? []), ...configuredTools(settings)])];
}

export function switchesOf(server: Server, offered: Offered): SavedServer {
  const { name, settings } = server;
  const tools = toolsOf(server, offered);
  return {
    name,
    enabled: isSwitchedOn(server),
    on: tools.filter((tool) => isToolEnabled(settings, tool)),
    off: tools.filter((tool) => !isToolEnabled(settings, tool)),
    ...(!offered(name) && { rest: settings.enabled_tools === undefined }),
  };
}

/** Each of the servers that the set knows, with what the set says of it. */
export function pairsOf(set: SavedSet, servers: readonly Server[]): (readonly [Server, SavedServer])[] {
  const saved = new Map(set.servers.map((server) => [server.name, server]));
  return servers.flatMap((server) => {
    const own = saved.get(server.name);
    return own ? [[server, own] as const] : [];
  });
}

function unnamedTools(server: Server, { on, off }: SavedServer, offered: Offered): string[] {
  const now = offered(server.name) ?? [];
  // Nearly always the catalogue is the one that was saved, and one walk along both lists shows that.
  let [onAt, offAt] = [0, 0];
  const isAsSaved = now.every((tool) => (on[onAt] === tool ? ++onAt : off[offAt] === tool && ++offAt));
  const candidates = isAsSaved ? configuredTools(server.settings) : toolsOf(server, offered);
  return candidates.filter((tool) => !off.includes(tool) && !on.includes(tool));
}

/** A tool that the set does not know stays as it is: it may have been switched off for a reason. */
export function moveOf(server: Server, saved: SavedServer, offered: Offered): Move {
  const tools = new Map<string, boolean>();
  function want(names: readonly string[], enabled: boolean): void {
    for (const tool of names) if (isToolEnabled(server.settings, tool) !== enabled) tools.set(tool, enabled);
  }
  const { enabled_tools: allowed, disabled_tools: denied = [] } = server.settings;
  want(allowed ? saved.on : denied.filter((tool) => saved.on.includes(tool)), true);
  want(saved.off, false);
  if (saved.rest !== undefined) want(unnamedTools(server, saved, offered), saved.rest);
  return { server, enabled: isSwitchedOn(server) === saved.enabled ? undefined : saved.enabled, tools };
}

export function movesOf(set: SavedSet, servers: readonly Server[], offered: Offered): Move[] {
  return pairsOf(set, servers)
    .map(([server, saved]) => moveOf(server, saved, offered))
    .filter(({ enabled, tools }) => enabled !== undefined || tools.size > 0);
}

export function differencesOf(moves: readonly Move[]): Difference[] {
  return moves.flatMap(({ server: { name: server }, enabled, tools }) => [
    ...(enabled === undefined ? [] : [{ server, tool: null, enabled }]),
    ...[...tools].map(([tool, on]) => ({ server, tool, enabled: on })),
  ]);
}

type NamingCode = `set-${'unknown-servers' | 'unknown-tools' | 'gone-servers' | 'gone-tools' | 'left-out' | 'kept'}`;

/** A note that names the first few, or none if there are none. */
export function noteOn(code: NamingCode, all: readonly string[]): Problem[] {
  return all.length > 0 ? [warning(code, { names: someNames(all), count: all.length })] : [];
}

export function goneServers(set: SavedSet, servers: readonly Server[]): string[] {
  const present = new Set(servers.map(({ name }) => name));
  return set.servers.map(({ name }) => name).filter((name) => !present.has(name));
}

/** What is there that the set does not know. */
export function unknownNotes(set: SavedSet, servers: readonly Server[], offered: Offered): Problem[] {
  const pairs = pairsOf(set, servers);
  const known = new Set(pairs.map(([server]) => server));
  const tools = pairs.flatMap(([server, saved]) =>
    saved.rest === undefined
      ? unnamedTools(server, saved, offered).map((tool) => t('sets.tool-of', { tool, server: server.name }))
      : [],
  );
  const others = servers.filter((server) => !known.has(server)).map(({ name }) => name);
  return [...noteOn('set-unknown-servers', others), ...noteOn('set-unknown-tools', tools)];
}

/** The same, and what the set names that is gone. */
export function mismatchNotes(set: SavedSet, servers: readonly Server[], offered: Offered): Problem[] {
  const goneTools = pairsOf(set, servers).flatMap(([{ name: server }, { on }]) => {
    const now = offered(server);
    const gone = now ? on.filter((tool, index) => now[index] !== tool && !now.includes(tool)) : [];
    return gone.map((tool) => t('sets.tool-of', { tool, server }));
  });
  return [
    ...unknownNotes(set, servers, offered),
    ...noteOn('set-gone-servers', goneServers(set, servers)),
    ...noteOn('set-gone-tools', goneTools),
  ];
}
