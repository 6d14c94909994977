import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeProblem } from '../../electron/core/contract/describe.ts';
import { openApp, patchbay } from '../support/app.ts';
import { codex } from '../support/codex.ts';
import { plugin, project, toml, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';
import { offering, tool } from './context-servers.ts';

/** The switches as the real Codex reads them. */
async function inCodex(user, { cwd = user.home, profile = [] as string[], lists = [] as string[] } = {}) {
  async function ask(...args: string[]) {
    const { stdout, stderr, code } = await codex(user, [...profile, 'mcp', ...args, '--json'], { cwd });
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  const [servers, ...detailed] = await Promise.all([ask('list'), ...lists.map((name) => ask('get', name))]);
  return {
    ...Object.fromEntries(servers.map(({ name, enabled }) => [name, enabled])),
    ...Object.fromEntries(detailed.map((one) => [one.name, { allow: one.enabled_tools, deny: one.disabled_tools }])),
  };
}

test('a set over 200 servers is one write and one undo, and holds names and switches only', async () => {
  const config = (switches: (index: number) => string) =>
    Array.from(
      { length: 200 },
      (_, index) => `# No. ${index}\n[mcp_servers.s${index}]\ncommand = "run"\nenv.KEY = "hunter2"\n${switches(index)}`,
    ).join('\n');
  const saved = config((index) =>
    index % 2 ? 'enabled = false\n' : 'enabled = true\ndisabled_tools = ["__proto__"]\n',
  );
  const other = config((index) => (index % 2 ? 'enabled = true\ndisabled_tools = ["x"]\n' : 'enabled = false\n'));
  const user = scratch(saved);
  const app = openApp(user);
  await app.ok('sets.save', { name: 'constructor' });
  const file = join(user.env.PATCHBAY_HOME, 'sets.json');
  expect(user.read(file)).not.toMatch(/hunter2|run/);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  user.write(user.configFile, other);
  expect(await app.ok('sets.apply', { name: 'constructor' })).toMatchObject({ kind: 'applied', notes: [] });
  expect(user.read()).toBe(saved);
  expect((await app.ok('history.list')).map(({ change }) => change.key)).toEqual([
    'change.set-applied',
    'change.set-saved',
  ]);
  await app.ok('history.undo');
  expect(user.read()).toBe(other);
  expect(await app.ok('sets.list')).toMatchObject({ current: 'constructor', sets: [{ on: 100, drift: 400 }] });
});

test('a set reaches the layer that decides each switch, and keeps a plugin on', async () => {
  const user = scratch();
  const id = plugin(user, 'kit', { p: { command: 'p' }, q: { command: 'q' } });
  const { folder, file } = project(user, 'site', serversToml({ own: { command: 'own' } }));
  const base = serversToml({ a: { command: 'a' }, b: { command: 'b' } }) + trusting(folder);
  user.write(user.configFile, base + toml({ plugins: { [id]: {} } }));
  await openApp(user, { project: folder }).ok('sets.save', { name: 'All' });

  const denying = { disabled_tools: ['x'] };
  user.write(user.configFile, base + toml({ plugins: { [id]: { mcp_servers: { p: denying, q: denying } } } }));
  user.write(file, serversToml({ own: { command: 'own', enabled: false }, a: { enabled: false }, b: denying }));
  const app = openApp(user, { project: folder });
  const partly = await app.ok('sets.apply', { name: 'All' });
  expect(partly.notes.map(describeProblem)).toEqual([
    'a, b still differ from the set.',
    `Another file decides this: ${file}. Change it there.`,
  ]);
  expect((await app.ok('sets.apply', { name: 'All' })).kind).toBe('overridden');
  await app.ok('history.undo');
  expect(await app.ok('sets.apply', { name: 'All', scope: 'effective' })).toMatchObject({ kind: 'applied', notes: [] });
  const open = { allow: null, deny: null };
  expect(await inCodex(user, { cwd: folder, lists: ['b', 'q'] })).toEqual({
    a: true,
    b: open,
    own: true,
    p: true,
    q: open,
  });
});

test('what a set does not know stays as it is, and that is said, as is what is gone', async () => {
  const user = scratch();
  const s = offering(user, 's', [tool('kept'), tool('old')]);
  user.write(user.configFile, serversToml({ s, gone: { command: 'gone', enabled: false } }));
  const app = openApp(user);
  await app.ok('servers.check');
  await app.ok('sets.save', { name: 'Web work' });

  offering(user, 's', [tool('kept'), tool('fresh')]);
  const later = { command: 'later', enabled: false };
  user.write(user.configFile, serversToml({ s: { ...s, disabled_tools: ['kept', 'fresh'] }, later }));
  await app.ok('servers.check');
  expect((await app.ok('sets.drift', { name: 'Web work' })).differences).toEqual([
    { server: 's', tool: 'kept', enabled: true },
  ]);
  const { notes } = await app.ok('sets.apply', { name: 'Web work' });
  expect(user.read()).toBe(serversToml({ s: { ...s, disabled_tools: ['fresh'] }, later }));
  expect(notes.map(describeProblem)).toEqual([
    'The set does not know later, so that server stays as it is.',
    'The set does not know “fresh” of s, so that tool stays as it is.',
    'The set names a server that is not here: gone.',
    'The set names a tool that is no longer offered: “old” of s.',
  ]);
  expect(await app.ok('sets.apply', { name: 'Web work' })).toMatchObject({ kind: 'unchanged', notes });
});

test('as a profile, a set holds in Codex whatever the config says later, and the profile keeps its own', async () => {
  const user = scratch();
  const id = plugin(user, 'kit', { p: { command: 'p' } });
  const { folder } = project(user, 'site', serversToml({ own: { command: 'own' } }));
  const config = (a: object, b: object, c: object, p: object) =>
    toml({
      mcp_servers: { a: { command: 'a', ...a }, b: { command: 'b', ...b }, c: { command: 'c', ...c } },
      plugins: { [id]: { mcp_servers: { p } } },
    }) + trusting(folder);
  const off = { enabled: false };
  user.write(user.configFile, config({ disabled_tools: ['x'] }, off, { enabled_tools: ['y'] }, off));
  const mine = '# Mine\nmodel = "gpt-5.5"\n\n[mcp_servers.a]\ntool_timeout_sec = 5 # slow\n';
  const file = user.write('.codex/web-work.config.toml', mine);
  const app = openApp(user, { project: folder });
  await app.ok('sets.save', { name: 'Web work' });
  const { notes } = await app.ok('sets.profile', { name: 'Web work' });
  expect(notes).toMatchObject([{ code: 'set-left-out', params: { names: 'own' } }]);
  expect(user.read(file).startsWith(mine)).toBe(true);

  user.write(user.configFile, config(off, {}, { enabled_tools: ['z'], disabled_tools: ['y'] }, {}));
  expect(await inCodex(user, { profile: ['-p', 'web-work'], lists: ['a', 'c'] })).toEqual({
    a: { allow: null, deny: ['x'] },
    b: false,
    c: { allow: ['y'], deny: [] },
    p: false,
  });
  await app.ok('history.undo');
  expect(user.read(file)).toBe(mine);

  user.write(user.configFile, `${user.read()}[profiles.legacy]\nmodel = "x"\n`);
  user.write('.codex/broken.config.toml', '[oops');
  for (const profile of ['legacy', 'broken']) {
    expect((await app.refused('sets.profile', { name: 'Web work', profile })).code).toBe('profile-unloadable');
  }
  expect((await app.refused('sets.profile', { name: 'Web work', profile: '../x' })).code).toBe('bad-profile');
});

test('the command line saves, lists, applies, renames, writes and removes', async () => {
  const user = scratch(serversToml({ a: { command: 'a' } }));
  const sets = (...args: string[]) => patchbay(user, ['sets', ...args]);
  await sets('save', 'Web work');
  expect((await sets('save', 'Web work')).stderr).toContain('exists already');
  await patchbay(user, ['disable', 'a']);
  expect((await sets()).stdout).toMatch(/Web work \(current\) +1 of 1 server on +1 switch differs/);
  expect((await sets('apply', 'web wrok')).stderr).toContain('Did you mean “Web work”?');
  expect((await sets('apply', 'Web work', '--json')).json.outcome).toBe('applied');
  await sets('rename', 'Web work', 'Café');
  expect((await sets('--json')).json).toMatchObject({ current: 'Café', sets: [{ drift: 0 }] });
  expect((await sets('profile', 'Café')).stdout).toContain('codex -p cafe');
  expect(await inCodex(user, { profile: ['-p', 'cafe'] })).toEqual({ a: true });
  await sets('remove', 'Café');
  expect((await sets('list', '--json')).json).toEqual({ sets: [], current: null });
  expect((await sets('list', '--bogus')).code).toBe(2);
});

test('undo takes back the saving, renaming or removing of a set, and no edit before it', async () => {
  const user = scratch(serversToml({ a: { command: 'a' } }));
  const app = openApp(user);
  const state = async () => {
    const { sets, current } = await app.ok('sets.list');
    return [current, ...sets.map(({ name, on }) => `${name} ${on}`)];
  };
  await app.ok('sets.save', { name: 'One' });
  await app.ok('servers.switch', { server: 'a', enabled: false });
  const config = user.read();
  const states = [];
  for (const [name, input] of [
    ['sets.save', { name: 'One', replace: true }],
    ['sets.save', { name: 'Two' }],
    ['sets.rename', { name: 'Two', to: 'Three' }],
    ['sets.remove', { name: 'Three' }],
  ]) {
    states.unshift(await state());
    await app.ok(name, input);
  }
  expect((await app.refused('history.undo', { entry: '1' })).code).toBe('set-changed');
  expect((await app.ok('history.diff', { entry: '3' }))[0].lines).toEqual(
    expect.arrayContaining(['-a is on', '+a is off']),
  );
  expect((await app.ok('history.undo', { dryRun: true })).kind).toBe('preview');
  let entry: string;
  for (const earlier of states) {
    ({ entry } = await app.ok('history.undo'));
    expect([await state(), user.read()]).toEqual([earlier, config]);
  }
  await app.ok('history.undo', { entry });
  expect(await state()).toEqual(['One', 'One 0']);
});

test('sets stay listed, and can be renamed, while the config has a syntax error', async () => {
  const user = scratch(serversToml({ a: { command: 'a' } }));
  await openApp(user).ok('sets.save', { name: 'One' });
  user.write(user.configFile, '[broken');
  expect((await patchbay(user, ['sets', 'rename', 'One', 'Two', '--json'])).json.outcome).toBe('applied');
  const app = openApp(user);
  expect(await app.ok('sets.list')).toMatchObject({ current: 'Two', sets: [{ name: 'Two', on: 1, drift: null }] });
  await app.ok('history.undo');
  expect((await app.ok('sets.list')).current).toBe('One');
});
