import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { interleave, type Row } from './measure.ts';
import { userWithServers } from './users.ts';
import { checksAll, ownProcesses, withApp, withEmptyWindow } from './windows.ts';

async function megabytes({ pid }: { pid: number }) {
  await setTimeout(3000);
  const kilobytes = (each: number) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${each}/smaps_rollup`, 'utf8'))[1]);
  return ownProcesses(pid).reduce((sum, each) => sum + kilobytes(each), 0) / 1024;
}

export async function measure(): Promise<Row[]> {
  const user = userWithServers(20, 15);
  const medians = await interleave(
    { rounds: 3 },
    { floor: () => withEmptyWindow(user, megabytes), value: () => withApp(user, checksAll, megabytes) },
  );
  return [{ name: 'Memory, 20 running servers', unit: 'MiB', ...medians, floorName: 'empty window', target: 1.5 }];
}
