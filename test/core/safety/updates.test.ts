import { expect, test } from 'vitest';
import { isNewer } from '../../../electron/core/features/updates/version-order.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { codexGet } from '../../support/codex.ts';
import { npx, startNpmRegistry } from '../../support/npm-registry.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { tool } from '../context-servers.ts';

const reads = { annotations: { readOnlyHint: true } };
const harmless = { annotations: { destructiveHint: false, openWorldHint: false } };
const FIRST = { tools: [tool('find', reads), tool('mark', reads), tool('old')] };
const SECOND = {
  tools: [
    tool('find', { ...reads, description: 'Finds more.' }),
    tool('mark', harmless),
    tool('peek', reads),
    tool('wipe'),
  ],
};

async function userWithNotes() {
  const user = scratch();
  const registry = await startNpmRegistry(user);
  registry.publish('@acme/notes', '1.2.0', FIRST);
  const config = `# Mine.\n[mcp_servers.notes]\ncommand = 'npx'\nargs = [ "-y", "@acme/notes@1.2.0" ] # pinned\nstartup_timeout_sec = 120\n`;
  user.write(user.configFile, config);
  return { user, registry, config };
}

test('an update is found, tried, taken and undone, and the accepted tools go along', async () => {
  const { user, registry, config } = await userWithNotes();
  const run = (...args: string[]) => patchbay(user, args);
  await run('audit');
  expect(registry.requests).toEqual([]);
  await run('check');
  registry.publish('@acme/notes', '1.10.0', SECOND);
  expect((await run('outdated')).stdout).toMatch(/notes +@acme\/notes +1\.2\.0 +1\.10\.0/);

  const { stdout } = await run('update', 'notes');
  expect(stdout).toContain('+Finds more.');
  expect(stdout).toContain('Tools: New: peek, wipe. Changed: find, mark. Removed: old.');
  expect(stdout).toMatch(/Tokens when needed: \d+ → \d+ \(\+\d+\)/);
  expect(stdout).toContain('Newly runs without asking: mark (Changes things), peek (Reads)');
  expect(user.read()).toBe(config);

  expect((await run('update', 'notes', '1.10.0', '--yes', '--json')).json).toMatchObject({
    outcome: 'applied',
    update: { from: '1.2.0', to: '1.10.0' },
  });
  expect(user.read()).toBe(config.replace('1.2.0', '1.10.0'));
  expect((await codexGet(user, 'notes')).transport.args).toEqual(['-y', '@acme/notes@1.10.0']);
  expect((await run('history', '--json')).json).toHaveLength(1);
  expect((await run('audit', '--json')).json.servers[0].tools).toMatchObject({ list: 'current', callable: 4 });
  expect((await run('check', '--json')).json.changed).toEqual([]);

  await run('undo');
  expect(user.read()).toBe(config);
  expect((await run('changes', '--json')).json.changes).toEqual([]);
  const { changed, servers } = (await run('check', '--json')).json;
  expect([changed, servers[0].tools.map(({ name }) => name)]).toEqual([[], ['find', 'mark', 'old']]);

  // Nobody has accepted this one, so it is compared with the version that was in use.
  registry.publish('@acme/notes', '1.11.0', SECOND);
  user.write(user.configFile, config.replace('"-y", "@acme/notes@1.2.0"', '"-y", "@acme/notes@1.11.0"'));
  expect((await run('check', '--json')).json.changed).toEqual(['notes']);
}, 240_000);

test('a version that fails, is missing or was not tried changes nothing; new tools can be made to ask', async () => {
  const { user, registry, config } = await userWithNotes();
  registry.publish('@acme/notes', '2.0.0', { crash: 'No such database' });
  registry.publish('@acme/notes', '2.0.1', SECOND);
  const app = openApp(user);
  const attempt = (version: string) => app.refused('updates.try', { server: 'notes', version });
  const failure = await attempt('2.0.0');
  expect(failure.message).toContain('@acme/notes 2.0.0 did not start, so nothing was changed.');
  expect(failure.evidence.stderr.join()).toContain('No such database');
  expect((await attempt('9.9.9')).code).toBe('update-failed');
  expect((await attempt('2.0.1 --yes')).code).toBe('bad-version');
  expect(await app.ok('updates.try', { server: 'notes', version: 'v1.2.0' })).toBeNull();
  expect((await app.ok('snapshot')).servers[0].result).toBeNull();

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
}, 240_000);

test('each server’s own registry is asked, and one that does not answer is no “up to date”', async () => {
  const { user, registry } = await userWithNotes();
  const inHouse = await startNpmRegistry(user, { isDefault: false });
  inHouse.publish('@acme/notes', '3.0.0', FIRST);
  const address = inHouse.address.replace('//', '//ann:hunter2hunter2@');
  const servers = {
    ahead: npx('@acme/notes@1.3.0-beta.1'),
    byFlag: npx('--registry', inHouse.address, '@acme/notes@1.2.0'),
    byVariable: { ...npx('@acme/notes'), env: { npm_config_registry: inHouse.address } },
    gone: npx(`--registry=${address}`, 'gone@1.0.0'),
    plain: fixture(),
    python: { command: 'uvx', args: ['notes==1.0'], env: { PATH: user.home } },
  };
  user.write(user.configFile, serversToml(servers));
  const { json, code, stdout } = await patchbay(user, ['outdated', '--json']);
  expect(json).toMatchObject([
    { server: 'ahead', status: 'current', newest: '1.2.0' },
    { server: 'byFlag', status: 'outdated', newest: '3.0.0' },
    { server: 'byVariable', status: 'unpinned', pinned: null, newest: '3.0.0' },
    { server: 'gone', status: 'unknown', problem: { code: 'newest-unknown' } },
    { server: 'python', status: 'unknown', problem: { code: 'manager-missing' } },
  ]);
  expect([code, stdout.includes('E404'), stdout.includes('hunter2')]).toEqual([1, true, false]);
  expect([...registry.requests, ...inHouse.requests].filter((path) => path.endsWith('.tgz'))).toEqual([]);
  expect((await patchbay(user, ['update', 'plain', '--json'])).json.error.code).toBe('nothing-to-update');
}, 240_000);

test.each([
  ['npx', '0.9.9 1.0.0-1 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.b 1.0.0-beta.2 1.0.0-beta.11 1.0.0+5 1.2.0 1.10.0'],
  ['uvx', '0.9 1.0.dev4 1.0a1 1.0a2.dev1 1.0a2 1.0b1 1.0rc1 1.0.0 1.0.post1.dev1 1.0-1 1.0.1 1.10 2026.1.4 1!0.1'],
])('%s orders versions as its standard does', (runner, line) => {
  const versions = line.split(' ');
  for (const [index, version] of versions.entries())
    expect(versions.filter((other) => isNewer(runner, version, other))).toEqual(versions.slice(0, index));
});
