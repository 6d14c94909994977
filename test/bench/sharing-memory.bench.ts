import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { processesOf } from '../support/processes.ts';
import type { Scratch } from '../support/scratch.ts';
import type { Row } from './measure.ts';
import { byNpx, openThread, serve, sharingUser, userRequiring } from './sharing-users.ts';

/** Node and Codex give back what their start needed only after some idle seconds. */
const SETTLE_MS = 30_000;
const ONE_FOLDER = Array(5).fill('project');
const FIVE_FOLDERS = ['a', 'b', 'c', 'd', 'e'];

/** Everything that the user has running: Codex, launchers, servers and `serve`. */
async function mebibytes(user: Scratch, folders: string[], stop = () => {}) {
  const threads = [];
  for (const folder of folders) threads.push(await openThread(user, folder));
  await sleep(SETTLE_MS);
  const kibibytes = processesOf(user).map(({ pid }) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]),
  );
  await Promise.all([stop(), ...threads.map(({ close }) => close())]);
  return kibibytes.reduce((sum, each) => sum + each) / 1024;
}

async function shared(folders: string[], ...flags: string[]) {
  const user = await sharingUser(byNpx, ...flags);
  return mebibytes(user, folders, await serve(user));
}

export async function measure(): Promise<Row[]> {
  const row = { unit: 'MiB', floor: await mebibytes(userRequiring(byNpx), FIVE_FOLDERS), floorName: '`npx`' };
  return [
    { ...row, name: 'Five Codex, one folder', value: await shared(ONE_FOLDER), target: 0.285 },
    { ...row, name: 'Five Codex, five folders, pinned', value: await shared(FIVE_FOLDERS, '--pin'), target: 0.285 },
    { ...row, name: 'Five Codex, five folders, not pinned', value: await shared(FIVE_FOLDERS), target: 1.1 },
  ];
}
