import { setTimeout } from 'node:timers/promises';
import { openApp } from '../support/desktop.ts';
import { interleave, type Row } from './measure.ts';
import { watchNextClick } from './next-click.ts';
import { serverName, userWithServers } from './users.ts';

async function measureAt(servers: number, tools: number): Promise<Row[]> {
  const { app, page } = await openApp(userWithServers(servers, tools));
  try {
    await page.evaluate(`patchbay.call('servers.check', {})`);
    await page.getByRole('button', { name: new RegExp(`^${serverName(0)}`) }).click();
    const click = (name: string) => async () => {
      // A person's pace, which also lets a server that was turned on finish starting.
      await setTimeout(500);
      await page.evaluate(watchNextClick(name, `Turned on ${name}`, `Turned off ${name}`));
      await page.locator(`[role=switch][aria-label="${name}"]`).click();
      return page.evaluate<number>('clickTook');
    };
    const medians = await interleave({ rounds: 16 }, { server: click(serverName(3)), tool: click('tool_1') });
    return Object.entries(medians).map(([kind, value]) => ({
      name: `Click on a ${kind}’s switch, ${servers} servers of ${tools} tools`,
      unit: 'ms',
      value,
      floor: 50,
      floorName: 'budget',
      target: 1,
    }));
  } finally {
    await app.close();
  }
}

export async function measure(): Promise<Row[]> {
  return [...(await measureAt(20, 15)), ...(await measureAt(200, 100))];
}
