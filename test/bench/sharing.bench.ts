import { byNpx } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { addedToCall, echoing, mcporterUsers, serve, sharingUser, timeThread, userWith } from './sharing-users.ts';

async function firstThread(): Promise<Row[]> {
  const [shared, none, npx] = [await sharingUser(byNpx), userWith(() => ({})), userWith(byNpx, { required: true })];
  const [stop, mcporter] = [await serve(shared), await mcporterUsers({ required: true })];
  try {
    const { floor, value, merged, perServer } = await interleave(
      { rounds: 41, warmUps: 2 },
      {
        floor: () => timeThread(none),
        merged: () => timeThread(mcporter.merged),
        value: () => timeThread(shared),
        perServer: () => timeThread(mcporter.perServer),
      },
    );
    const row = { name: 'Shared: added wait, six required servers', unit: 'ms', value: value - floor };
    const bridge = `mcporter ${mcporter.version}, HTTP`;
    return [
      { ...row, floor: (await timeThread(npx)) - floor, floorName: '`npx`', target: 0.04 },
      { ...row, floor: Math.min(merged, perServer) - floor, floorName: bridge, target: 0.5 },
    ];
  } finally {
    await Promise.all([stop(), mcporter.stop()]);
  }
}

export async function measure(): Promise<Row[]> {
  const rows = await firstThread();
  const user = await sharingUser(echoing);
  const stop = await serve(user);
  return [...rows, await addedToCall('Shared: added to a call', user).finally(stop)];
}
