import { interleave, type Row } from './measure.ts';
import { userWithServers } from './users.ts';
import { checksAll, showsSwitches, withApp, withEmptyWindow } from './windows.ts';

export async function measure(): Promise<Row[]> {
  const user = userWithServers(20, 15);
  await withApp(user, checksAll, () => 0);
  const medians = await interleave(
    { rounds: 31, warmUps: 2 },
    {
      floor: () => withEmptyWindow(user, ({ ms }) => ms),
      value: () => withApp(user, showsSwitches(20), ({ ms }) => ms),
    },
  );
  return [
    { name: 'Launch to a usable list, 20 servers', unit: 'ms', ...medians, floorName: 'empty window', target: 1.4 },
  ];
}
