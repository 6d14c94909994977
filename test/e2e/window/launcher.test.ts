import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attach, makeLaunchersWait, PATIENCE, server } from '../../core/launcher/clients.ts';
import { launch } from '../../support/desktop.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('the window shares a server, shows its use, and asks before quitting under its clients', async () => {
  const config = serversToml({ notes: server() });
  const user = scratch(config);
  const { app, page } = await launch(user);
  const switchNamed = (name: string) => page.getByRole('switch', { name });
  await page.getByRole('button', { name: 'Check all' }).first().click();
  await page.getByRole('tab', { name: 'Sharing' }).click();
  await switchNamed('Keep warm and share').click();
  await page.getByText('None is running').waitFor();
  await switchNamed('One copy for all projects').click();
  await expect.poll(user.read, PATIENCE).toContain('cwd');
  await switchNamed('Start Patchbay at login').click();
  await expect.poll(() => existsSync(join(user.home, '.config/autostart/patchbay.desktop')), PATIENCE).toBe(true);

  makeLaunchersWait(user);
  const client = await attach(user);
  await client.call('crash');
  for (let count = 0; count < 20; count++) await client.call('echo', { text: 'hello' });
  await page.getByText(/Ready · 1 client · \d+ MB · 1 restart/).waitFor();
  await page.getByText('Lost the plot').waitFor();
  await page.getByRole('row', { name: /^echo 20 0/ }).waitFor();

  const asked = await app.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async ({ message }) => resolve(message) ?? { response: 0 };
        app.quit();
      }),
  );
  expect(asked).toContain('1 Codex connection uses');
  await page.getByRole('button', { name: /^Turn off \d+ unused tools$/ }).click();
  await expect.poll(user.read, PATIENCE).toContain('disabled_tools');
  await switchNamed('Keep warm and share').click();
  await expect.poll(() => user.read().replace(/disabled_tools.*\n/, ''), PATIENCE).toBe(config);
  expect((await client.call('echo', { text: 'still' })).result).toBeDefined();

  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 1 });
  });
  await app.close();
  await client.ended;
  await expect.poll(() => processesOf(user), PATIENCE).toEqual([]);
});
