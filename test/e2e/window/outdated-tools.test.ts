import { expect, test } from 'vitest';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, PATIENT } from '../../support/servers.ts';
import { violations } from './inspection.ts';

const offering = (...names: string[]) =>
  PATIENT +
  fixtureToml('db', ['offer', JSON.stringify(names.map((name) => ({ name, inputSchema: { type: 'object' } })))]);

test('a list from before a change of command is marked, and bears no edit of all tools until it is checked', async () => {
  const user = scratch(offering('query'));
  const { page } = await launch(user);
  const { button } = frameOf(page);
  const badge = page.getByRole('navigation').getByText('outdated', { exact: true });
  const tool = (name: string) => page.getByRole('switch', { name, exact: true });
  await page.evaluate(() => window.patchbay.call('servers.autoStart', { server: 'db', enabled: false }));
  await button('Check').click();
  await tool('query').waitFor();
  expect(await badge.count()).toBe(0);

  user.write(user.configFile, offering('query', 'drop_table'));
  await badge.waitFor();
  await page.getByText('Outdated list: 1 of 1 on').waitFor();
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('.tools-bar > button:disabled').allTextContents()).toEqual(['Read-only', 'Suggest limits']);
  expect(await tool('query').isEnabled()).toBe(true);
  await button('Actions for all tools').click();
  expect(await page.getByRole('menuitem', { disabled: true }).count()).toBe(3);
  expect(await page.getByRole('menuitemradio', { disabled: true }).count()).toBe(2);
  await page.keyboard.press('Escape');

  await button('Check again').click();
  await tool('drop_table').waitFor();
  await button('Check again').waitFor({ state: 'detached' });
  expect(await badge.count()).toBe(0);
  expect(await page.locator('.tools-bar > button:disabled').count()).toBe(0);
});
