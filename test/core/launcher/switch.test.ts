import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { relativePathIn } from '../../../electron/core/config/plans/sharing-obstacles.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { codexGet } from '../../support/codex.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { codexConfigs } from '../../support/toml-spellings.ts';

const SPELLINGS = [
  "[mcp_servers.a]\r\ncommand = 'npx' # mine\r\nargs = [\r\n  # first\r\n  \"-c\", # why\r\n  'b',\r\n]\r\nrequired = true",
  '\ufeff[mcp_servers.a]\ncommand = "caf\\u00e9"\n\n# next\n[mcp_servers.a.env]\nA = "1"\n',
  'mcp_servers.a = { command = """x""", args = [] }\n',
  '[mcp_servers]\na.command = "/bin/sh"\na.args = [ "-c" , "exec x" ]\n',
];

async function thereAndBack(user, app, server: string) {
  const before = user.read();
  const [listed] = (await app.ok('servers.list', {})).filter(({ name }) => name === server);
  const pinned = (listed.transport.cwd === null && !relativePathIn(listed.transport)) || undefined;
  await app.ok('launcher.switch', { server, enabled: true, pinned });
  expect(user.read()).toContain('launcher.sh');
  expect((await app.ok('servers.list', {})).find(({ name }) => name === server).target).toBe(listed.target);
  await app.ok('launcher.switch', { server, enabled: false });
  expect(user.read()).toBe(before);
}

test('switching off restores the bytes, however the entry is spelled', async () => {
  const generated = fc.sample(codexConfigs, { seed: 6, numRuns: 25 });
  let switched = 0;
  for (const { text, servers } of [...SPELLINGS.map((text) => ({ text, servers: ['a'] })), ...generated]) {
    const user = scratch(text);
    const app = openApp(user);
    for (const server of servers) {
      if ((await app.ok('launcher.report', { server }))[0].obstacle) continue;
      await thereAndBack(user, app, server);
      switched++;
    }
  }
  expect(switched).toBeGreaterThan(15);
});

test('the command line shares, pins and unshares, and edits reach the real command', async () => {
  const config =
    '[mcp_servers.a]\ncommand = "one"\nargs = ["x"]\ntool_timeout_sec = 5\n\n[mcp_servers.b]\ncommand = "two"\n';
  const user = scratch(config);
  const app = openApp(user);
  const { json } = await patchbay(user, ['share', 'a', 'on', '--pin', '--json']);
  expect(json.notes.map(({ code }) => code)).toEqual(['share-consequences']);
  const { transport, tool_timeout_sec } = await codexGet(user, 'a');
  expect([transport.command, ...transport.args.slice(3), transport.cwd, tool_timeout_sec]).toEqual([
    '/bin/sh',
    'one',
    'x',
    user.home,
    5,
  ]);
  expect((await app.ok('launcher.switch', { server: 'a', enabled: true })).kind).toBe('unchanged');
  await patchbay(user, ['share', 'a', 'on', '--no-pin']);
  expect(parse(user.read()).mcp_servers.a.cwd).toBeUndefined();

  await app.ok('launcher.switch', { server: 'b', enabled: true });
  await patchbay(user, ['set', 'a', 'args', '["y"]']);
  await patchbay(user, ['set', 'b', 'command', 'three']);
  expect((await app.ok('launcher.report')).map(({ server }) => server)).toEqual(['a', 'b']);
  await patchbay(user, ['unshare-all']);
  expect(user.read()).toBe(config.replace('"x"', '"y"').replace('two', 'three'));
});

test('a shared server shows its own command, and loses the launcher when it is copied, moved or made remote', async () => {
  const user = scratch();
  const site = project(user, 'site', '');
  user.write(user.configFile, `${trusting(site.folder)}[mcp_servers.a]\ncommand = "one"\n`);
  const app = openApp(user, { project: site.folder });
  await app.ok('launcher.switch', { server: 'a', enabled: true });
  const shared = user.read();
  const [listed] = await app.ok('servers.list', { showSecrets: true });
  expect(listed).toMatchObject({ shared: true, target: 'one', transport: (await codexGet(user, 'a')).transport });
  expect(await app.ok('settings.list', { server: 'a' })).toMatchObject([{ path: ['command'], value: 'one' }]);
  const inProject = { server: 'a', changes: [{ path: ['args'], value: ['x'] }], scope: 'project' };
  expect((await app.refused('settings.change', inProject)).code).toBe('share-edit-elsewhere');

  await app.ok('definitions.duplicate', { server: 'a', name: 'b' });
  await app.ok('definitions.move', { server: 'a', to: 'project' });
  const entries = [user.read(), user.read(site.file)].map((text) => parse(text).mcp_servers);
  expect(entries).toEqual([{ b: { command: 'one' } }, { a: { command: 'one' } }]);

  user.write(site.file, shared.slice(shared.indexOf('[mcp_servers.a]')));
  const [disguised] = await openApp(user, { project: site.folder }).ok('servers.list', {});
  expect(disguised).toMatchObject({ shared: false, target: expect.stringContaining('launcher.sh') });

  user.write(site.file, '');
  user.write(user.configFile, shared);
  await app.ok('settings.change', { server: 'a', changes: [{ path: ['url'], value: 'http://localhost/' }] });
  expect(parse(user.read()).mcp_servers).toEqual({ a: { url: 'http://localhost/' } });
});

test('sharing is refused, with the reason, where the launcher would break the server', async () => {
  const user = scratch();
  const site = project(user, 'site', '[mcp_servers.overridden]\nargs = ["b"]\n[mcp_servers.local]\ncommand = "x"\n');
  const config = `[mcp_servers]
overridden.command = "x"
plain.command = "x"
web.url = "http://localhost/mcp"
dashed = { command = "x", env = { "a-b" = "1" } }
equals.command = "/a=b/x"
placed = { command = "x", cwd = "sub" }
${trusting(site.folder)}`;
  user.write(user.configFile, config);
  const codeFor = async (server: string, host = {}, more = {}) =>
    (await openApp(user, host).refused('launcher.switch', { server, enabled: true, ...more })).code;
  expect(await codeFor('overridden')).toBe('share-overridden');
  expect(await codeFor('local', { project: site.folder })).toBe('share-not-user');
  expect(await codeFor('web')).toBe('share-not-local');
  expect(await codeFor('dashed')).toBe('share-variable');
  expect(await codeFor('equals')).toBe('share-equals');
  expect(await codeFor('placed', {}, { pinned: true })).toBe('share-own-cwd');
  user.write('etc/requirements.toml', '[mcp_servers.plain]\nidentity = { command = "x" }\n');
  expect(await codeFor('plain', { systemFolder: join(user.home, 'etc') })).toBe('share-allowlist');
  expect(user.read()).toBe(config);
});

test('trusting a project and sharing a server that it overrides exclude each other, in either order', async () => {
  const user = scratch('[mcp_servers.one]\ncommand = "node"\n');
  const { folder } = project(user, 'site', '[mcp_servers.one]\nargs = ["other.js"]\n');
  const inProject = openApp(user, { project: folder });
  const share = { server: 'one', enabled: true };
  expect((await inProject.refused('launcher.switch', share)).code).toBe('share-overridden');
  await openApp(user).ok('launcher.switch', share);
  const shared = user.read();
  expect((await inProject.refused('projects.trust', { trusted: true })).code).toBe('share-broken-by-override');
  expect(user.read()).toBe(shared);
});

test('the command line makes one or all servers instant, names those that cannot be, and restores the bytes', async () => {
  const config = `[mcp_servers]
a.command = "one"
b = { command = "two", args = ["x"] }
equals.command = "/a=b/x"
shared.command = "three"
web.url = "http://localhost/mcp"
`;
  const user = scratch(config);
  const app = openApp(user);
  const modes = async () =>
    (await openApp(user).ok('launcher.report')).map(({ server, start }) => `${server} ${start}`);
  for (const server of ['a', 'shared']) await app.ok('launcher.switch', { server, enabled: true, pinned: true });
  await patchbay(user, ['instant', 'a', 'on']);
  expect(parse(user.read()).mcp_servers.a.cwd).toBeUndefined();
  expect((await app.ok('launcher.switch', { server: 'a', enabled: false })).kind).toBe('unchanged');
  const { json } = await patchbay(user, ['instant', '--all', '--json']);
  expect(json.notes.map(({ code }) => code)).toEqual(['share-equals']);
  expect(await modes()).toEqual(['a instant', 'b instant', 'shared shared']);
  expect((await patchbay(user, ['instant', 'a'])).code).toBe(2);
  await patchbay(user, ['instant', '--all', 'off']);
  expect(await modes()).toEqual(['shared shared']);
  await app.ok('launcher.instant', { server: 'b', enabled: true });
  await app.ok('launcher.allOff');
  expect(user.read()).toBe(config);
});
