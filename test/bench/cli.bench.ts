import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { LINUX_FOLDER } from '../../build/packaging/config.ts';
import { interleave, type Row } from './measure.ts';
import { recentNode } from './peers.ts';
import { cli, serverName, timeRun, userWithServers } from './users.ts';

async function commands(installed: string, patchbay: string[], node: string, floorName: string): Promise<Row[]> {
  const user = userWithServers(20, 15);
  const time = (...words: string[]) => timeRun(user, [...patchbay, ...words]);
  const { floor, list, disable } = await interleave(
    // The first round leaves the files that the second reads, and so caches the code that reads them.
    { rounds: 61, warmUps: 2 },
    {
      floor: () => timeRun(user, [node, '-e', '0'], { ELECTRON_RUN_AS_NODE: '1' }),
      list: () => time('list'),
      async disable() {
        const ms = await time('disable', serverName(7));
        await time('enable', serverName(7));
        return ms;
      },
    },
  );
  const against = { unit: 'ms', floor, floorName, target: 3 };
  return [
    { name: `\`list\`, 20 servers, ${installed}`, value: list, ...against },
    { name: `\`disable\`, 20 servers, ${installed}`, value: disable, ...against },
  ];
}

export async function measure(): Promise<Row[]> {
  const rows = await commands('npm package', [recentNode, cli], recentNode, '`node -e 0`');
  if (process.platform !== 'linux') return rows;
  execFileSync(process.execPath, ['--import', 'tsx', 'build/package.ts', 'dir']);
  const [script, electron] = ['patchbay', 'patchbay-app'].map((name) => resolve(LINUX_FOLDER, name));
  return [...rows, ...(await commands('desktop package', [script], electron, 'its Electron as `node -e 0`'))];
}
