import { expect, test } from 'vitest';
import { offering, tool } from '../../core/context-servers.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('the chart ranks servers and their tools, and a switch changes the figures but moves no row', async () => {
  const user = scratch();
  const long = tool('long', { description: 'word '.repeat(400) });
  const small = offering(user, 'small', [tool('search'), tool('other')]);
  const wide = offering(user, 'wide', [tool('search'), long]);
  user.write(user.configFile, serversToml({ small, wide, never: { command: 'never', enabled: false } }));
  const { page } = await launch(user);
  const { button } = frameOf(page);
  const chart = page.getByRole('list', { name: 'Servers by cost' });
  const ranking = () => chart.locator('strong').allTextContents();
  const onDemand = async () => Number(await page.getByText('more if the model needs').locator('strong').textContent());

  await button('Activity').click();
  await page.getByRole('tab', { name: 'Context' }).click();
  await page.getByText('not counted: never, small, wide').waitFor();
  await page.getByRole('banner').getByRole('button', { name: 'Check all' }).click();
  await page.getByText('Offered by small, wide: search').waitFor();
  await expect.poll(ranking).toEqual(['wide', 'small', 'never']);

  const before = await onDemand();
  await chart.getByRole('button', { name: /^wide/ }).click();
  await chart.getByRole('switch', { name: 'long' }).click();
  await expect.poll(onDemand).toBeLessThan(before - 500);
  expect(await ranking()).toEqual(['wide', 'small', 'never']);
  await page.getByRole('combobox', { name: 'Rank by' }).selectOption('whenLoaded');
  await expect.poll(ranking).toEqual(['small', 'wide', 'never']);
});
