import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { codex, codexGet, codexLoads } from '../../support/codex.ts';
import { project, toml, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { watch } from '../../support/watching.ts';

const named = (name: string) => serversToml({ [name]: { command: name } });

test.for([
  ['trusted', (folder) => trusting(folder), ['own', 'theirs']],
  ['trusted in other letters', (folder) => trusting(folder.toUpperCase())],
  ['trusted in other ASCII letters', (folder) => trusting(folder.replace('nuevo', 'NUEVO'))],
  ['trusted with forward slashes', (folder) => trusting(folder.replaceAll('\\', '/'))],
  ['undecided', () => '', ['own']],
])('a project that is %s has the servers that Codex lists', async ([, trust, expected]) => {
  const user = scratch();
  const { folder } = project(user, 'Año nuevo', named('theirs'));
  user.write(user.configFile, named('own') + trust(folder));
  user.write('.codex/managed_config.toml', named('managed'));
  const listed = JSON.parse((await codex(user, ['mcp', 'list', '--json'], { cwd: folder })).stdout);
  expect((await patchbay(user, ['list', '--json'], { cwd: folder })).json).toMatchObject(
    listed.map(({ auth_status, ...server }) => server),
  );
  if (expected) expect(listed.map(({ name }) => name)).toEqual(expected);
});

test('an edit changes only its own bytes, Codex confirms it, and it is undone', async () => {
  const before = "\ufeff# mine\r\n[mcp_servers.a]\r\ncommand = 'C:\\tools\\a.exe' # why\r\n";
  const user = scratch(before);
  const app = openApp(user, { verify: true });
  expect(await app.ok('servers.switch', { server: 'a', enabled: false })).toMatchObject({ verified: true });
  expect(user.read()).toBe(`${before}enabled = false\r\n`);
  expect(await codexGet(user, 'a')).toMatchObject({ enabled: false, transport: { command: 'C:\\tools\\a.exe' } });
  expect((await patchbay(user, ['undo'])).code).toBe(0);
  expect(user.read()).toBe(before);
});

test('a project that the command trusts is one that Codex reads', async () => {
  const user = scratch('');
  const { folder } = project(user, 'My app', named('theirs'));
  expect((await patchbay(user, ['trust', '--yes'], { cwd: folder })).code).toBe(0);
  expect(await codexGet(user, 'theirs', { cwd: folder })).toMatchObject({ enabled: true });
});

test('the doctor mends a path whose backslashes stop Codex', async () => {
  const user = scratch('[mcp_servers.a]\ncommand = "C:\\Users\\ada\\a.exe"\n');
  expect(await codexLoads(user)).toBe(false);
  await patchbay(user, ['doctor', '--fix']);
  expect((await codexGet(user, 'a')).transport.command).toBe('C:\\Users\\ada\\a.exe');
});

test('a fault that only Codex knows of is in the verdict', async () => {
  const user = scratch(toml({ sandbox_mode: 'banana' }));
  expect((await patchbay(user, ['check', '--json'])).code).not.toBe(0);
});

test('a file is followed as it is replaced, deleted and made again', async () => {
  const user = scratch(named('a'));
  const { names } = await watch(user, { env: { PATCHBAY_CODEX: join(user.home, 'none') } });
  renameSync(user.write('.codex/new', named('b')), user.configFile);
  await names().toEqual(['b']);
  rmSync(user.configFile);
  await names().toEqual([]);
  user.write(user.configFile, named('c'));
  await names().toEqual(['c']);
});
