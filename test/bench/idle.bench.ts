import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Row } from './measure.ts';
import { userWithServers } from './users.ts';
import { checksAll, withApp, withEmptyWindow } from './windows.ts';

/** Seconds, not single wake-ups: one garbage collection wakes the main thread dozens of times, but polling recurs. */
async function secondsWithWakeUp({ pid }: { pid: number }) {
  const timesAsleep = new Set();
  await setTimeout(5000);
  for (let second = 0; second <= 60; second++) {
    timesAsleep.add(/^voluntary_ctxt_switches:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
    await setTimeout(1000);
  }
  return timesAsleep.size - 1;
}

export async function measure(): Promise<Row[]> {
  const user = userWithServers(20, 15);
  const [floor, value] = await Promise.all([
    withEmptyWindow(user, secondsWithWakeUp),
    withApp(user, checksAll, secondsWithWakeUp),
  ]);
  const name = 'Seconds with a wake-up in an idle minute, 20 running servers';
  return [{ name, unit: 's', value, floor, floorName: 'empty window', target: 1.5 }];
}
