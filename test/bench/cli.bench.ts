import { interleave, type Row } from './measure.ts';
import { cli, serverName, timeNode, userWithServers } from './users.ts';

export async function measure(): Promise<Row[]> {
  const user = userWithServers(20, 15);
  const { floor, list, disable } = await interleave(
    { rounds: 101 },
    {
      floor: () => timeNode(user, '-e', '0'),
      list: () => timeNode(user, cli, 'list'),
      async disable() {
        const ms = await timeNode(user, cli, 'disable', serverName(7));
        await timeNode(user, cli, 'enable', serverName(7));
        return ms;
      },
    },
  );
  const against = { unit: 'ms', floor, floorName: '`node -e 0`', target: 2.5 };
  return [
    { name: '`list`, 20 servers', value: list, ...against },
    { name: '`disable`, 20 servers', value: disable, ...against },
  ];
}
