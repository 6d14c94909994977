import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attach, hubFor, instantUser, PATIENCE, server } from '../../core/launcher/clients.ts';
import { launch } from '../../support/desktop.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml } from '../../support/servers.ts';
import { failing } from './configs.ts';
import { desktopSession } from './session.ts';

const checkAll = (page) => page.evaluate(() => patchbay.call('servers.check', {}));

test('failures make one notification, which opens the server and is not repeated', async () => {
  const others = failing('aaa') + serversToml({ relative: { command: './in-some-project' } });
  const crm = (words) => failing('crm', { required: true }, words);
  const user = scratch(others + crm('Error: <b>TOKEN</b> & more'));
  const session = await desktopSession();
  const titles = () => session.notifications().map(({ title }) => title);

  const first = await launch(user, { env: session.env });
  await first.page.getByRole('button', { name: /^aaa/ }).click();
  await checkAll(first.page);
  await expect.poll(titles).toEqual(['2 servers failed to start']);
  expect(session.notifications()[0].body.split('\n')).toEqual([
    'Codex will not start without crm.',
    expect.stringMatching(/^crm: Stopped with “&lt;b&gt;TOKEN&lt;\/b&gt; &amp; more”$/),
    expect.stringMatching(/^aaa: Stopped with “no luck”$/),
  ]);
  await session.clickNotification();
  await first.page.getByRole('heading', { name: 'crm' }).waitFor();
  await checkAll(first.page);
  await first.app.close();

  // Notifications arrive in order, so each expected one shows that no repeat came before it.
  const { page } = await launch(user, { env: session.env });
  await checkAll(page);
  user.write(user.configFile, others + crm('another cause'));
  await expect.poll(titles).toEqual(['2 servers failed to start', 'crm failed to start']);
  expect(session.notifications()[1].body).toContain('another cause');

  user.write(user.configFile, others + fixtureToml('crm'));
  await page.getByRole('button', { name: /^crm.*Ready/ }).waitFor();
  user.write(user.configFile, others + crm('another cause'));
  await expect.poll(titles).toEqual(['2 servers failed to start', 'crm failed to start', 'crm failed to start']);
});

test('a failure does not wait for a hung server, whose own failure then joins it', async () => {
  const hung = { command: 'sh', args: ['-c', 'until [ -e give-up ]; do sleep 0.1; done'], startup_timeout_sec: 600 };
  const user = scratch(failing('quick') + serversToml({ hung }));
  const session = await desktopSession();
  const { page } = await launch(user, { env: session.env });

  await page.getByRole('button', { name: 'Check all' }).first().click();
  await expect.poll(session.notifications).toMatchObject([{ title: 'quick failed to start' }]);
  user.write('give-up', '');
  await expect.poll(() => session.notifications().at(-1).title).toBe('2 servers failed to start');
  await expect.poll(session.displayed).toBe(1);
});

test('a project that breaks the launcher is told, and one click takes that off; so is a failed first call', async () => {
  const home = scratch();
  const marker = join(home.home, 'refuse');
  const { folder, file } = project(home, 'shop');
  const user = await instantUser({ one: { ...server(), env: { REFUSE_IF: marker } }, two: server() }, home);
  user.write(user.configFile, user.read() + trusting(folder));
  await hubFor(user);
  await (await attach(user)).about();
  const client = await attach(user);
  const session = await desktopSession();
  const titles = () => session.notifications().map(({ title }) => title);
  await launch(user, { env: session.env });

  user.write(file, '[mcp_servers.two]\nargs = ["other.js"]\n');
  await expect.poll(titles, PATIENCE).toEqual(['two cannot start through Patchbay']);
  await session.clickNotification();
  await expect.poll(() => user.read().match(/instant-\d/g), PATIENCE).toEqual(['instant-1']);

  user.write(marker, '');
  await client.call('about');
  await expect.poll(titles, PATIENCE).toContain('one did not start when a thread needed it');
});
