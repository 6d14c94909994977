import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { attach, expectNothingLeft, makeLaunchersWait, PATIENCE, server } from '../../core/launcher/clients.ts';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('the window shares a server, shows its use, and leaves it to its clients on quitting', async () => {
  const config = serversToml({ notes: server() });
  const user = scratch(config);
  onTestFinished(() => expectNothingLeft(user));
  const { app, page } = await launch(user);
  const choose = (name: string) => page.getByRole('radio', { name }).click();
  const switchNamed = (name: string) => page.getByRole('switch', { name });
  await page.getByRole('button', { name: 'Check all' }).first().click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await choose('Instantly');
  await expect.poll(user.read, PATIENCE).toContain('instant-1');
  await choose('Shared');
  await page.getByText('None is running').waitFor();
  await switchNamed('One process for all projects').click();
  await expect.poll(user.read, PATIENCE).toContain('cwd');
  await switchNamed('Start Patchbay at login').click();
  await expect.poll(() => existsSync(join(user.home, '.config/autostart/patchbay.desktop')), PATIENCE).toBe(true);

  makeLaunchersWait(user);
  const client = await attach(user);
  await client.call('crash');
  await client.call('echo', { text: 'hello' });
  await page.getByText(/Ready · 1 thread · \d+ MB · 1 restart/).waitFor();
  await page.getByText('Lost the plot').waitFor();

  const { pid } = await client.about();
  await page.getByRole('button', { name: 'Restart', exact: true }).click();
  await page.getByText(/Ready .* 2 restarts/).waitFor();
  const restarted = await client.about();
  expect(restarted.pid).not.toBe(pid);

  await choose('As usual');
  await expect.poll(user.read, PATIENCE).toBe(config);
  expect((await client.call('echo', { text: 'still' })).result).toBeDefined();

  await app.close();
  expect((await client.about()).pid).toBe(restarted.pid);
});
