import { setTimeout } from 'node:timers/promises';
import { openApp } from '../support/desktop.ts';
import { interleave, type Row } from './measure.ts';
import { watchNextClick } from './next-click.ts';
import { serverName, userWithServers } from './users.ts';

const SERVERS = 200;

export async function measure(): Promise<Row[]> {
  const user = userWithServers(SERVERS, 100);
  const plain = user.read();
  const { app, page } = await openApp(user);
  const call = (name: string, input = {}) => page.evaluate(`patchbay.call('${name}', ${JSON.stringify(input)})`);

  /** Of the first `count` servers, every other one is off. */
  async function save(count: number, parity: number) {
    const switched = plain.replace(/^\[mcp_servers\.server-(\d+)\]\n/gm, (header, index) =>
      index < count && index % 2 === parity ? `${header}enabled = false\n` : header,
    );
    user.write(user.configFile, switched);
    await call('sets.save', { name: `${count}-${parity}` });
  }

  async function apply(set: string) {
    // Servers that the last set turned on finish starting, as they would between a person's two choices.
    do await setTimeout(500);
    while ((await call('snapshot')).value.servers.some(({ state }) => state === 'starting' || state === 'stopping'));
    await page.getByRole('banner').getByRole('button', { name: /^Set/ }).first().click();
    const choice = page.getByRole('button', { name: new RegExp(`^${set}`) });
    await choice.hover();
    await setTimeout(300);
    await page.evaluate(watchNextClick(serverName(0), `Applied the set “${set}”`));
    await choice.click();
    return page.evaluate<number>('clickTook');
  }

  try {
    await call('servers.check');
    const rows: Row[] = [];
    for (const count of [20, SERVERS]) {
      for (const parity of [0, 1]) await save(count, parity);
      let turn = 0;
      const { value } = await interleave({ rounds: 8 }, { value: () => apply(`${count}-${turn++ % 2}`) });
      const name = `Click on a set of ${SERVERS} servers of 100 tools that switches ${count} of them`;
      rows.push({ name, unit: 'ms', value, floor: 50, floorName: 'budget', target: 1 });
    }
    return rows;
  } finally {
    await app.close();
  }
}
