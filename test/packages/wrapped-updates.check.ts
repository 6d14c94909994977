import { expect, onTestFinished, test } from 'vitest';
import { instantUser, sharingUser } from '../core/launcher/clients.ts';
import { FIRST, SECOND } from '../core/safety/notes-package.ts';
import { openApp } from '../support/app.ts';
import { startDaemon } from '../support/daemon.ts';
import { startKeychain } from '../support/keychain.ts';
import { npx, startNpmRegistry } from '../support/npm-registry.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';

const TOKEN = 'registry-token-7c1e94d2';

async function update(app) {
  const { to: version, changes } = await app.ok('updates.try', { server: 'notes' });
  return app.ok('updates.take', { server: 'notes', version, revision: changes.revision });
}

test.each([
  ['instant', instantUser],
  ['shared', sharingUser],
])('open and new threads follow the update of a server that is %s, and its undo', async (_, wrapping) => {
  const home = scratch();
  const registry = await startNpmRegistry(home);
  registry.publish('notes', '1.2.0', FIRST);
  const user = await wrapping({ notes: npx('notes@1.2.0') }, home);
  const config = user.read();
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const open = await daemon.openThread();
  async function expectVersion(version: string, { tools }) {
    for (const thread of [open, await daemon.openThread()]) {
      const asked = { threadId: thread.id, serverName: 'notes', detail: 'toolsAndAuthOnly' };
      const listed = async () =>
        Object.keys((await daemon.request('mcpServerStatus/list', asked)).data[0].tools).sort();
      await expect.poll(listed, { timeout: 60_000 }).toEqual(tools.map(({ name }) => name).sort());
      expect((await thread.call('notes', 'find')).content[0].text).toBe(`notes ${version}`);
    }
  }
  await expectVersion('1.2.0', FIRST);

  registry.publish('notes', '1.4.0', SECOND);
  expect((await update(user.app)).delivery).toBe('reloaded');
  expect(user.read()).toBe(config.replace('1.2.0', '1.4.0'));
  await expectVersion('1.4.0', SECOND);
  await expect.poll(() => processesOf(user).filter(({ command }) => command.includes('notes@1.2.0'))).toEqual([]);

  await user.app.ok('history.undo');
  expect(user.read()).toBe(config);
  await expectVersion('1.2.0', FIRST);
});

test('a registry’s token in the keychain reaches the lookup and the new version', async () => {
  const user = scratch(serversToml({ notes: npx('notes@1.2.0') }));
  await startKeychain(user);
  const registry = await startNpmRegistry(user, { token: TOKEN });
  user.write('.npmrc', `${user.read('.npmrc')}\n${registry.address.slice('http:'.length)}/:_authToken=\${NPM_TOKEN}`);
  registry.publish('notes', '1.2.0', FIRST);
  registry.publish('notes', '1.4.0', SECOND);
  const app = openApp(user);
  expect(await app.ok('updates.look')).toMatchObject([{ status: 'unknown' }]);

  await app.ok('secrets.set', { server: 'notes', name: 'NPM_TOKEN', value: TOKEN, store: 'keychain' });
  const config = user.read();
  expect(config).not.toContain(TOKEN);
  expect(await app.ok('updates.look')).toMatchObject([{ status: 'outdated', newest: '1.4.0' }]);
  await update(app);
  expect(user.read()).toBe(config.replace('1.2.0', '1.4.0'));
});
