import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { test } from '../core/servers/supervise.ts';
import { processesOf } from '../support/processes.ts';
import { fixture, stdioFixture } from '../support/servers.ts';
import { isFullSize, timeout } from './size.ts';

const CYCLES = isFullSize ? 2000 : 40;
const NAMES = ['a', 'b', 'c', 'd'];
/** Compiled code and the servers' logs grow until they are full. What a leak would keep of one run is several kB. */
const SLACK_BYTES = 2 ** 20;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function held() {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return {
    bytes: heapUsed + external,
    handles: process.getActiveResourcesInfo().filter((kind) => /Pipe|Process|TCP/.test(kind)).length,
    descriptors: readdirSync('/dev/fd').length,
  };
}

test(`${CYCLES} starts and stops leave no process, handle or memory behind`, { timeout }, async ({
  harness,
  expect,
}) => {
  const supervisor = harness.supervise({});
  const all = (enabled) => Object.fromEntries(NAMES.map((name) => [name, { ...fixture(), enabled }]));

  async function cycle(count) {
    for (let done = 0; done < count; done += NAMES.length) {
      supervisor.set(all(true));
      for (const { status } of await Promise.all(NAMES.map(supervisor.check))) expect(status).toBe('ready');
      supervisor.set(all(false));
      // `expect.poll` keeps something of each call, which would count as a leak.
      while (NAMES.some((name) => supervisor.state(name) !== 'stopped')) await sleep(5);
      // `a` and `b` stay in the config throughout, and the others leave it each time.
      supervisor.set({ a: all(false).a, b: all(false).b });
    }
    return held();
  }

  const warm = await cycle(CYCLES / 2);
  const end = await cycle(CYCLES / 2);
  if (isFullSize) console.log({ warm, end });
  // A pipe is closed some turns of the event loop after its process has gone.
  await expect.poll(() => held().handles).toBeLessThanOrEqual(warm.handles);
  await expect.poll(() => held().descriptors).toBeLessThanOrEqual(warm.descriptors);
  expect(end.bytes - warm.bytes).toBeLessThan(SLACK_BYTES);
  expect(processesOf(harness.user).filter(({ command }) => command.includes(stdioFixture))).toEqual([]);
  await supervisor.dispose();
  await expect.poll(() => processesOf(harness.user)).toEqual([]);
});
