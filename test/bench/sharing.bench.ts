import { realServers } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { byNpx, mcporterUsers, openThread, serve, sharingUser, timeThread, userRequiring } from './sharing-users.ts';

async function firstThread(): Promise<Row[]> {
  const [shared, npx] = [await sharingUser(byNpx), userRequiring(byNpx)];
  const [stop, mcporter] = [await serve(shared), await mcporterUsers()];
  try {
    const { value, ...floors } = await interleave(
      { rounds: 15, warmUps: 2 },
      {
        npx: () => timeThread(npx),
        stdio: () => timeThread(mcporter.stdio),
        merged: () => timeThread(mcporter.merged),
        value: () => timeThread(shared),
        perServer: () => timeThread(mcporter.perServer),
      },
    );
    const row = { name: 'First thread, six shared servers', unit: 'ms', value };
    const peer = `mcporter ${mcporter.version}`;
    return [
      { ...row, floor: floors.npx, floorName: '`npx`', target: 0.04 },
      { ...row, floor: floors.stdio, floorName: `${peer}, stdio`, target: 0.25 },
      { ...row, floor: Math.min(floors.merged, floors.perServer), floorName: `${peer}, HTTP`, target: 1 },
    ];
  } finally {
    await Promise.all([stop(), mcporter.stop()]);
  }
}

async function addedToCall(): Promise<Row> {
  const echoing = (home: string) => ({ everything: realServers(home).everything });
  const users = [await sharingUser(echoing), userRequiring(echoing)];
  const stop = await serve(users[0]);
  const threads = await Promise.all(users.map((user) => openThread(user)));
  const [shared, direct] = threads.map(({ request, threadId }) => async () => {
    const params = { threadId, server: 'everything', tool: 'echo', arguments: { message: 'hello' } };
    const startedAt = performance.now();
    const { error } = await request('mcpServer/tool/call', params);
    if (error) throw new Error(error.message);
    return performance.now() - startedAt;
  });
  const medians = await interleave({ rounds: 501, warmUps: 20 }, { shared, direct });
  await Promise.all([stop(), ...threads.map(({ close }) => close())]);
  const value = medians.shared - medians.direct;
  return { name: 'Added to a tool call by sharing', unit: 'ms', value, floor: 1, floorName: 'budget', target: 1 };
}

async function withoutPatchbay(): Promise<Row> {
  const [launched, direct] = [await sharingUser(realServers), userRequiring(realServers)];
  const medians = await interleave(
    { rounds: 41 },
    { value: () => timeThread(launched), floor: () => timeThread(direct) },
  );
  return {
    name: 'First thread, Patchbay not running',
    unit: 'ms',
    ...medians,
    floorName: 'direct `node`',
    target: 1.05,
  };
}

export async function measure(): Promise<Row[]> {
  return [...(await firstThread()), await addedToCall(), await withoutPatchbay()];
}
