import { isAbsolute } from 'node:path';
import type { Layer, Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { layerFor } from '../../config/plans/destination.ts';
import { obstacleToSharing, relativePathIn } from '../../config/plans/sharing-obstacles.ts';
import type { Server } from '../../config/server.ts';
import { isTable } from '../../config/toml/values.ts';
import { cwdIn, isPinned, unshared } from '../../config/wrappers/pin.ts';
import { edited, rewrapped } from '../../config/wrappers/rewrap.ts';
import type { Plan } from '../../config/writing/plan.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { maskWord } from '../../system/mask-words.ts';

/** Where Patchbay's launcher is, and the folder that a server is pinned to. */
export type Places = { readonly launcher: string; readonly home: string };

function planFor({ file, bytes }: Layer, change: Change): Plan {
  return { change, rewrites: [{ file, bytes }] };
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
    rewrapped(placed, name, { launcher: { file: launcher, addedCwd: pins } }),
    phrase(`change.share-${verb}`, { server: name }),
  );
}

/** Without a server, for all of them. */
export function planUnsharing(config: Config, server: Server | undefined, { home }: Places): Plan {
  const layer = layerFor(config, 'user');
  const all = Object.keys(isTable(layer.table.mcp_servers) ? layer.table.mcp_servers : {});
  return planFor(
    (server ? [server.name] : all).reduce((before, name) => unshared(before, name, home), layer),
    server ? phrase('change.share-off', { server: server.name }) : phrase('change.share-none'),
  );
}
