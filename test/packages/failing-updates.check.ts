import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SECOND, userWithNotes } from '../core/safety/notes-package.ts';
import { openApp, patchbay } from '../support/app.ts';
import { npx, startNpmRegistry } from '../support/npm-registry.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';

const contentsOf = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]);

test('a version that fails, is missing or was not tried changes nothing; new tools can be made to ask', async () => {
  const { user, registry, config } = await userWithNotes();
  registry.publish('@acme/notes', '2.0.0', { crash: 'No such database' });
  const app = openApp(user);
  const attempt = (version: string) => app.refused('updates.try', { server: 'notes', version });
  const stored = () => [user.codexHome, join(user.env.PATCHBAY_HOME, 'servers')].flatMap(contentsOf);
  await app.ok('snapshot');
  const before = stored();
  const failure = await attempt('2.0.0');
  expect([stored(), await app.ok('history.list')]).toEqual([before, []]);
  expect(failure.message).toContain('@acme/notes 2.0.0 did not start, so nothing was changed.');
  expect(failure.evidence.stderr.join()).toContain('No such database');
  expect((await attempt('9.9.9')).code).toBe('update-failed');
  expect((await attempt('2.0.1 --yes')).code).toBe('bad-version');
  expect(await app.ok('updates.try', { server: 'notes', version: 'v1.2.0' })).toBeNull();
  expect((await app.ok('snapshot')).servers[0].result).toBeNull();

  // By now npm has cached a list of versions that lacks this one.
  registry.publish('@acme/notes', '2.0.1', SECOND);
  const { changes, tokens } = await app.ok('updates.try', { server: 'notes', version: '2.0.1' });
  expect(tokens.before.whenLoaded).toBeLessThan(tokens.after.whenLoaded);
  expect(processesOf(user).filter((one) => JSON.stringify(one).includes('notes'))).toEqual([]);
  const take = { server: 'notes', version: '2.0.1', revision: changes.revision, ask: true };
  expect((await app.refused('updates.take', { ...take, version: '2.0.0' })).code).toBe('update-not-tried');
  user.write(user.configFile, `${config}cwd = "/"\n`);
  expect((await app.refused('updates.take', take)).code).toBe('update-not-tried');
  user.write(user.configFile, config);
  await app.ok('updates.take', take);
  expect((await app.ok('safety.audit')).servers[0].tools.unasked).toMatchObject([{ name: 'find' }]);
  await app.ok('history.undo');
  expect(user.read()).toBe(config);
});

test('a version that is too slow for the server’s timeout even once it is downloaded is not taken', async () => {
  const user = scratch(serversToml({ notes: { ...npx('notes@1.2.0'), startup_timeout_sec: 2 } }));
  const config = user.read();
  (await startNpmRegistry(user)).publish('notes', '1.4.0', { tools: [], delayMs: 3000 });
  const { json, code } = await patchbay(user, ['update', 'notes', '--yes', '--json']);
  expect([code, json.error.code, user.read()]).toEqual([1, 'update-failed', config]);
});
