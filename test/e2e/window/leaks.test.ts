import { expect, test } from 'vitest';
import { randomKeys } from '../../core/leaks/planted.ts';
import { openApp } from '../../support/app.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('the export lists what it withholds and releases one value; an undo asks for a purged key', async () => {
  const [board, key, old] = randomKeys(3, 2);
  const kit = { command: 'kit', args: ['--board', board], env: { API_KEY: key, OLD_KEY: old }, enabled: false };
  const user = scratch(serversToml({ kit }));
  const original = user.read();
  await openApp(user).ok('settings.change', { server: 'kit', changes: [{ path: ['env', 'OLD_KEY'] }] });
  const { page } = await launch(user);
  const { button } = frameOf(page);
  const dialog = page.getByRole('dialog');

  await page.getByRole('tab', { name: 'Settings' }).click();
  await button('Purge from history').click();
  await dialog.getByText('A purge cannot be undone').waitFor();
  await dialog.getByRole('button', { name: 'Purge' }).click();
  await button('Purge from history').waitFor({ state: 'detached' });
  await button('History').click();
  await dialog.getByRole('button', { name: 'Undo', exact: true }).click();
  await dialog.getByLabel('OLD_KEY').fill(old);
  await page.keyboard.press('Enter');
  await expect.poll(user.read).toBe(original);
  await dialog.waitFor({ state: 'detached' });

  await page.getByRole('button', { name: /^More/ }).first().click();
  await page.getByRole('menuitem', { name: 'Export…' }).click();
  const withheld = dialog.getByRole('region', { name: 'Withheld values' }).getByRole('checkbox');
  await expect.poll(() => withheld.count()).toBe(3);
  expect(await dialog.textContent()).not.toContain(board);
  await withheld.last().check();
  await dialog.getByText('It holds a value that you released').waitFor();
  expect(await dialog.textContent()).toContain(board);
  expect(await dialog.textContent()).not.toContain(key);
});
