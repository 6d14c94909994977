import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { electronCommand } from '../support/desktop.ts';
import type { Scratch } from '../support/scratch.ts';
import { program } from './users.ts';

/** A script for the page that ends once a frame has been drawn with `count` server switches that can be pressed. */
export const showsSwitches = (count: number) => `new Promise((done) => requestAnimationFrame(function look() {
  const usable = document.querySelectorAll('nav [role=switch]:enabled');
  usable.length >= ${count} ? setTimeout(done) : requestAnimationFrame(look);
}))`;

/** Starts Electron, waits for `script` in its page, takes a reading and quits. */
async function withElectron(user: Scratch, entry: string | undefined, script: string, read: Reading) {
  const options = { entry, args: ['--require', program('probe.cjs')], env: { PROBE_SCRIPT: script } };
  const { executablePath, args, ...spawning } = electronCommand(user, options);
  const startedAt = performance.now();
  const child = spawn(executablePath, args, { ...spawning, stdio: ['ignore', 'pipe', 'ignore'], timeout: 120_000 });
  const exited = once(child, 'exit');
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      if (line === 'probe done') return await read({ pid: child.pid, ms: performance.now() - startedAt });
    }
    throw new Error(`Electron ended before its page had run: ${script}`);
  } finally {
    child.kill();
    await exited;
  }
}

type Reading = (window: { pid: number; ms: number }) => number | Promise<number>;

export const withApp = (user: Scratch, script: string, read: Reading) => withElectron(user, undefined, script, read);

export const withEmptyWindow = (user: Scratch, read: Reading) =>
  withElectron(user, program('empty-window.cjs'), showsSwitches(0), read);

/** A script for the page that starts every server and leaves it running. */
export const checksAll = `${showsSwitches(1)}.then(() => patchbay.call('servers.check', {}))`;

/** A process and its descendants, less the servers. */
export function ownProcesses(pid: number): number[] {
  if (readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(`node\0${program('catalogue-server.mjs')}`)) return [];
  const children = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(ownProcesses)];
}
