import { realServers, realServersToml } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { benchUser, cli, program, timeNode } from './users.ts';

export async function measure(): Promise<Row[]> {
  const user = benchUser('');
  user.write(user.configFile, realServersToml(user.home));
  const servers = JSON.stringify(Object.values(realServers(user.home)));
  const medians = await interleave(
    { rounds: 21 },
    {
      floor: () => timeNode(user, program('bare-check.mjs'), servers),
      value: () => timeNode(user, cli, 'check'),
    },
  );
  return [{ name: '`check`, six real servers', unit: 'ms', ...medians, floorName: 'bare script', target: 1.2 }];
}
