import type { Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { layerFor } from '../../config/plans/destination.ts';
import { brokenBySharing, obstacleToSharing } from '../../config/plans/sharing-obstacles.ts';
import { idOf, type Server } from '../../config/server.ts';
import { modeOf } from '../../config/wrappers/launcher.ts';
import { isPinned } from '../../config/wrappers/pin.ts';
import { wrappersIn } from '../../config/wrappers/rewrap.ts';
import type { SharingReport } from '../../contract/launcher.ts';
import { problem } from '../../contract/problem.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { residentBytes } from '../../system/resident-memory.ts';
import type { Places } from './plans.ts';
import { readStatus, tellHub } from './status.ts';

export async function sharingReports(
  { dataFolder, memory }: { readonly dataFolder: string; readonly memory: Memory },
  places: Places,
  config: Config,
  stacks: readonly Stack[],
  servers: readonly Server[],
): Promise<SharingReport[]> {
  const status = readStatus(dataFolder);
  const copies = status?.copies.filter((copy) => servers.some(({ name }) => name === copy.server)) ?? [];
  // The next report shows what comes of it.
  for (const name of new Set(copies.map(({ server }) => server))) tellHub(dataFolder, 'probe', name);
  const resident = await residentBytes(copies.flatMap(({ pid }) => pid ?? []));
  return servers.map((server) => {
    const { name, settings } = server;
    const { launcher } = wrappersIn(layerFor(config, 'user'), name);
    const start = launcher ? modeOf(launcher) : 'usual';
    const launches = memory(idOf(server)).read('launches');
    const isElsewhere = launcher && launcher.file !== places.launcher;
    const broken = brokenBySharing(config, name, () => stacks);
    return {
      server: name,
      start,
      shared: start === 'shared',
      clients: status?.attached?.filter((attached) => attached === name).length ?? 0,
      failure: (launcher && launches?.failure) ?? null,
      asks: start === 'shared' && launches?.asks === true,
      obstacle:
        broken ??
        obstacleToSharing(config, server, stacks) ??
        (isElsewhere ? problem('share-elsewhere', { server: name }) : null),
      pinned: settings.cwd === undefined ? 'no' : isPinned(layerFor(config, 'user'), name, places.home) ? 'yes' : 'own',
      hubPid: status?.pid ?? null,
      copies: copies.flatMap(({ server: owner, ...copy }) =>
        owner === name ? { ...copy, memoryBytes: resident.get(copy.pid) ?? null } : [],
      ),
    };
  });
}
