import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { processesOf } from '../support/processes.ts';
import type { Scratch } from '../support/scratch.ts';
import { byNpx } from '../support/servers.ts';
import type { Row } from './measure.ts';
import { instantUser, leave, mcporterUsers, openThread, serve, sharingUser, userWith } from './sharing-users.ts';

/** Node and Codex give back what their start needed only after some idle seconds. */
const SETTLE_MS = 10_000;
const FOLDERS = ['a', 'b', 'c', 'd', 'e'];

/** Everything that runs for five Codex in five folders: Codex, launchers, servers, and what serves them for `host`. */
async function mebibytes(user: Scratch, stop = () => {}, host = user) {
  const threads = [];
  for (const folder of FOLDERS) threads.push(await openThread(user, folder));
  await sleep(SETTLE_MS);
  const kibibytes = [...new Set([user, host])]
    .flatMap(processesOf)
    .map(({ pid }) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]));
  await Promise.all(threads.map(leave));
  await stop();
  return kibibytes.reduce((sum, each) => sum + each) / 1024;
}

/** Each server has run once before, and so has a list. */
async function instant() {
  const user = await instantUser(byNpx);
  const stop = await serve(user);
  const { request, threadId, close } = await openThread(user);
  await request('mcpServerStatus/list', { threadId });
  await close();
  return mebibytes(user, stop);
}

export async function measure(): Promise<Row[]> {
  const floor = await mebibytes(userWith(() => ({})));
  const mcporter = await mcporterUsers({ required: true });
  const bridge = (await mebibytes(mcporter.perServer, mcporter.stop, mcporter.owner)) - floor;
  const row = { unit: 'MiB', floor: bridge, floorName: `mcporter ${mcporter.version}, HTTP` };
  const pinned = await sharingUser(byNpx, '--pin');
  return [
    { ...row, name: 'Instant: added memory, five Codex', value: (await instant()) - floor, target: 0.25 },
    {
      ...row,
      name: 'Shared and pinned: added memory, five Codex',
      value: (await mebibytes(pinned, await serve(pinned))) - floor,
      target: 1,
    },
  ];
}
