import { setTimeout } from 'node:timers/promises';
import { callsServer } from '../core/test-calls/fixture.ts';
import { openApp } from '../support/desktop.ts';
import { serversToml } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { benchUser } from './users.ts';

/** Both run in the page and in the main process, through which every click and key passes. */
function watchTicks() {
  let last = performance.now();
  globalThis.longestStall = 0;
  globalThis.ticks = setInterval(() => {
    globalThis.longestStall = Math.max(globalThis.longestStall, performance.now() - last);
    last = performance.now();
  }, 2);
}

function longestStall(): number {
  clearInterval(globalThis.ticks);
  return globalThis.longestStall;
}

export async function measure(): Promise<Row[]> {
  const { app, page } = await openApp(benchUser(serversToml({ bench: callsServer() })));
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).last().click();

  async function stallDuring(work: () => Promise<unknown>) {
    await Promise.all([app.evaluate(watchTicks), page.evaluate(watchTicks)]);
    await work();
    await setTimeout(300);
    return Math.max(...(await Promise.all([app.evaluate(longestStall), page.evaluate(longestStall)])));
  }

  async function result() {
    await tab('Tools');
    await page.getByRole('button', { name: 'Test large' }).click();
    const ms = await stallDuring(async () => {
      await page.getByRole('button', { name: 'Call', exact: true }).click();
      await page.getByText('Codex would cut it.').waitFor();
      await page.getByRole('button', { name: 'Last part' }).click();
      await tab('JSON');
      await page.getByText('"content"').waitFor();
      await tab('What the model gets');
      await page.getByText('tokens truncated').waitFor();
    });
    await page.getByRole('button', { name: 'Close' }).click();
    return ms;
  }

  async function flood() {
    await tab('Log');
    const input = { run: 'flood', server: 'bench', order: { kind: 'tool', name: 'flood', args: { mebibytes: 20 } } };
    return stallDuring(async () => {
      const reply = await page.evaluate((given) => patchbay.call('test-calls.run', given), input);
      if (!reply.ok) throw new Error(`The flood failed: ${reply.problem.code}`);
    });
  }

  try {
    await page.evaluate(`patchbay.call('servers.check', {})`);
    const medians = await interleave({ rounds: 5 }, { result, flood });
    const against = { unit: 'ms', floor: 100, floorName: 'budget', target: 1 };
    return [
      { name: 'Longest stall under a 10 MB result', value: medians.result, ...against },
      { name: 'Longest stall under 20 MB of stderr', value: medians.flood, ...against },
    ];
  } finally {
    await app.close();
  }
}
