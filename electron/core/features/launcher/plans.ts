import { isAbsolute } from 'node:path';
import type { Layer, Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { layerFor } from '../../config/plans/destination.ts';
import { mayBeInstant, obstacleToSharing, relativePathIn } from '../../config/plans/sharing-obstacles.ts';
import type { Server } from '../../config/server.ts';
import { isTable } from '../../config/toml/values.ts';
import { type Mode, modeOf } from '../../config/wrappers/launcher.ts';
import { cwdIn, isPinned, unshared } from '../../config/wrappers/pin.ts';
import { edited, rewrapped, wrappersIn } from '../../config/wrappers/rewrap.ts';
import type { Plan } from '../../config/writing/plan.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { type Problem, ProblemError, refuse } from '../../contract/problem.ts';
import { maskWord } from '../../system/mask-words.ts';

/** Where Patchbay's launcher is, and the folder that a server is pinned to. */
export type Places = { readonly launcher: string; readonly home: string };

function planFor({ file, bytes }: Layer, change: Change): Plan {
  return { change, rewrites: [{ file, bytes }] };
}

function wrappedNames(layer: Layer): string[] {
  const names = Object.keys(isTable(layer.table.mcp_servers) ? layer.table.mcp_servers : {});
  return names.filter((name) => wrappersIn(layer, name).launcher);
}

function isIn(mode: Mode, layer: Layer, server: string): boolean {
  const { launcher } = wrappersIn(layer, server);
  return launcher !== undefined && modeOf(launcher) === mode;
}

/** The server's mark in this mode: the one that it has, unless another entry has it too, or else the first free one. */
function entryFor(mode: Mode, layer: Layer, server: string): string {
  const entryOf = (name: string): string | undefined => wrappersIn(layer, name).launcher?.entry;
  const taken = wrappedNames(layer).flatMap((name) => (name === server ? [] : entryOf(name)));
  let entry = (isIn(mode, layer, server) && entryOf(server)) || `${mode}-1`;
  for (let number = 1; taken.includes(entry); number++) entry = `${mode}-${number}`;
  return entry;
}

function madeInstant(layer: Layer, server: string, { launcher, home }: Places): Layer {
  const entry = entryFor('instant', layer, server);
  return rewrapped(unshared(layer, server, home), server, { launcher: { file: launcher, addedCwd: false, entry } });
}

/** Without a server, for all that start as usual and can be wrapped, or `only` some of those. */
export function planInstant(
  config: Config,
  stacks: readonly Stack[],
  server: Server | undefined,
  places: Places,
  only?: readonly string[],
): Plan {
  const layer = layerFor(config, 'user');
  const obstacleTo = (one: Server): Problem | null => obstacleToSharing(config, one, stacks);
  if (server) {
    const obstacle = obstacleTo(server);
    if (obstacle) throw new ProblemError(obstacle);
    return planFor(madeInstant(layer, server.name, places), phrase('change.instant-on', { server: server.name }));
  }
  if (process.platform === 'win32') refuse('share-windows');
  const local = config.servers.filter((one) => mayBeInstant(one) && (only?.includes(one.name) ?? true));
  const possible = local.filter((one) => !obstacleTo(one));
  return {
    ...planFor(
      possible.reduce((before, { name }) => madeInstant(before, name, places), layer),
      only ? phrase('change.instant-some', { count: possible.length }) : phrase('change.instant-all'),
    ),
    notes: () => local.flatMap((one) => obstacleTo(one) ?? []).map((skipped) => ({ ...skipped, severity: 'warning' })),
  };
}

/** Without `pinned`, a server that is shared already stays pinned or not as it is. */
export function planSharing(
  config: Config,
  stacks: readonly Stack[],
  server: Server,
  { launcher, home }: Places,
  pinned?: boolean,
): Plan {
  const obstacle = obstacleToSharing(config, server, stacks);
  if (obstacle) throw new ProblemError(obstacle);
  const { name } = server;
  const layer = layerFor(config, 'user');
  const plain = unshared(layer, name, home);
  const own = cwdIn(plain, name);
  if (typeof own === 'string' && pinned === !isAbsolute(own)) refuse('share-own-cwd', { server: name });
  const pins = own === undefined && (pinned ?? isPinned(layer, name, home));
  const path = pins && pinned && relativePathIn(server.settings, config.view.project);
  if (path) refuse('share-relative', { server: name, path: maskWord(path) });
  const placed = pins ? edited(plain, [{ op: 'set', path: ['mcp_servers', name, 'cwd'], value: home }]) : plain;
  const verb = !server.shared || pinned === undefined ? 'on' : pinned ? 'pin' : 'unpin';
  return planFor(
    rewrapped(placed, name, { launcher: { file: launcher, addedCwd: pins, entry: entryFor('shared', layer, name) } }),
    phrase(`change.share-${verb}`, { server: name }),
  );
}

/** Takes the launcher off. Without a server that is for all of them, and without a mode for both. */
export function planUsual(config: Config, { home }: Places, mode?: Mode, server?: Server): Plan {
  const layer = layerFor(config, 'user');
  const names = (server ? [server.name] : wrappedNames(layer)).filter((name) => !mode || isIn(mode, layer, name));
  const [one, all] =
    mode === 'shared'
      ? (['change.share-off', 'change.share-none'] as const)
      : (['change.usual', mode ? 'change.instant-none' : 'change.usual-all'] as const);
  return planFor(
    names.reduce((before, name) => unshared(before, name, home), layer),
    server ? phrase(one, { server: server.name }) : phrase(all),
  );
}
