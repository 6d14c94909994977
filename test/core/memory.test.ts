import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openApp, patchbay } from '../support/app.ts';
import { project, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';
import { mirror } from './context-servers.ts';

const tool = (name, readOnlyHint) => ({
  name,
  description: `Runs ${name}.`,
  inputSchema: { type: 'object' },
  annotations: { readOnlyHint },
});
const offering = (user, file, ...tools) => ({
  command: process.execPath,
  args: [mirror, user.write(file, JSON.stringify({ tools }))],
});
const summaries = async (app) => (await app.ok('snapshot')).servers;
const ownFiles = (user) => readdirSync(join(user.env.PATCHBAY_HOME, 'servers'));
const manual = (server) => ({ server, enabled: false });

function twoProjects() {
  const user = scratch();
  const a = project(
    user,
    'a',
    serversToml({ db: offering(user, 'a.json', tool('query', true), tool('insert', false)) }),
  );
  const b = project(
    user,
    'b',
    serversToml({ db: offering(user, 'b.json', tool('select', true), tool('drop_table', false)) }),
  );
  user.write(user.configFile, trusting(a.folder, b.folder));
  const [inA, inB] = [a, b].map(
    ({ folder }) =>
      () =>
        openApp(user, { project: folder }),
  );
  return { user, a, b, inA, inB };
}

async function checkedAlone() {
  const user = scratch();
  const { folder, file } = project(user, 'app');
  user.write(user.configFile, trusting(folder) + serversToml({ db: offering(user, 'db.json', tool('query', true)) }));
  const app = openApp(user, { project: folder });
  await app.ok('servers.check');
  offering(user, 'db.json', tool('query', true), tool('drop_table', false));
  await app.ok('servers.check');
  await app.ok('servers.autoStart', manual('db'));
  const remembers = async (name) => {
    expect((await summaries(app)).find((one) => one.name === name)).toMatchObject({
      autoStart: false,
      result: { status: 'ready' },
      tools: { total: 2, outdated: false },
    });
    expect(await app.ok('changes.list', { server: name })).toMatchObject([{ tools: [{ name: 'drop_table' }] }]);
  };
  return { user, app, file, remembers };
}

describe('two projects that each have a db', () => {
  test('do not share a list of tools', async () => {
    const { user, a, b } = twoProjects();
    const before = user.read(b.file);
    await patchbay(user, ['check'], { cwd: a.folder });
    const refused = await patchbay(user, ['enable', 'db', '--read-only', '--json'], { cwd: b.folder });
    expect([refused.code, refused.json.error.code, user.read(b.file)]).toEqual([1, 'no-catalogue', before]);

    await patchbay(user, ['check'], { cwd: b.folder });
    await patchbay(user, ['enable', 'db', '--read-only'], { cwd: b.folder });
    const { json } = await patchbay(user, ['tools', 'db', '--json'], { cwd: b.folder });
    expect(json.tools.map(({ name, enabled }) => [name, enabled])).toEqual([
      ['select', true],
      ['drop_table', false],
    ]);
  });

  test('nor accepted tools, nor preferences', async () => {
    const { inA, inB } = twoProjects();
    await inA().ok('servers.check');
    await inA().ok('servers.autoStart', manual('db'));
    await inB().ok('servers.check');
    expect([await inA().ok('changes.list'), await inB().ok('changes.list')]).toEqual([[], []]);
    expect([await summaries(inA()), await summaries(inB())]).toMatchObject([
      [{ autoStart: false }],
      [{ autoStart: true }],
    ]);
  });

  test('both stay in a set when one is renamed', async () => {
    const { inA, inB } = twoProjects();
    await inA().ok('sets.save', { name: 'on' });
    await inB().ok('definitions.rename', { server: 'db', name: 'store' });
    for (const [app, server] of [
      [inA(), 'db'],
      [inB(), 'store'],
    ]) {
      await app.ok('servers.switch', { server, enabled: false });
      await app.ok('sets.apply', { name: 'on' });
      expect(await summaries(app)).toMatchObject([{ name: server, enabled: true }]);
    }
  });
});

describe('a changed definition', () => {
  test('outdates the tools, and no edit of them all rests on those', async () => {
    const { user, app } = await checkedAlone();
    const { args } = offering(user, 'other.json', tool('select', true));
    await app.ok('settings.change', { server: 'db', changes: [{ path: ['args'], value: args }] });
    expect(await summaries(app)).toMatchObject([{ result: null, autoStart: false, tools: { outdated: true } }]);
    expect((await patchbay(user, ['tools', 'db'])).stdout).toContain('have changed since its tools were listed');
    for (const [name, input] of [
      ['tools.switchAll', { on: 'none' }],
      ['tools.listMode', { mode: 'allow' }],
      ['tools.suggestLimits', {}],
      ['activity.unusedOff', {}],
    ]) {
      expect((await app.refused(name, { server: 'db', ...input })).code).toBe('catalogue-outdated');
    }

    await app.ok('servers.check');
    expect(await summaries(app)).toMatchObject([{ tools: { total: 1, outdated: false } }]);
    expect((await app.ok('changes.list'))[0].tools).toMatchObject([
      { name: 'select' },
      { name: 'query', kind: 'removed' },
    ]);
  });

  test('is not one of its timeout, nor of the folder unless its program lies there', async () => {
    const { user, a, b, inA, inB } = twoProjects();
    const { command, args } = offering(user, 'tools.json', tool('query', true));
    user.write('a/server.mjs', `import ${JSON.stringify(mirror)};`);
    const servers = { fixed: { command, args }, local: { command, args: ['server.mjs', args[1]] } };
    user.write(user.configFile, trusting(a.folder, b.folder) + serversToml(servers));
    await inA().ok('servers.check');
    await inA().ok('settings.change', { server: 'fixed', changes: [{ path: ['startup_timeout_sec'], value: 50 }] });
    expect((await summaries(inB())).map(({ tools }) => tools?.outdated)).toEqual([undefined, false, true]);
  });
});

describe('what is remembered', () => {
  test('follows a rename and a move, and their undoing', async () => {
    const { user, app, remembers } = await checkedAlone();
    const files = ownFiles(user);
    await app.ok('definitions.rename', { server: 'db', name: 'store' });
    await remembers('store');
    await app.ok('definitions.move', { server: 'store', to: 'project' });
    await remembers('store');
    const carried = () => ownFiles(user).filter((file) => !file.endsWith('.formerly.json'));
    expect(carried()).toHaveLength(files.length);
    await app.ok('history.undo');
    await app.ok('history.undo');
    await remembers('db');
    expect(carried()).toEqual(files);
  });

  test('is copied to a duplicate', async () => {
    const { app, remembers } = await checkedAlone();
    await app.ok('definitions.duplicate', { server: 'db', name: 'copy' });
    await remembers('copy');
    await remembers('db');
  });

  test('stays as it is when a rename is refused, however late', async () => {
    const { user, app, remembers } = await checkedAlone();
    const state = () => [ownFiles(user), user.read(join(user.env.PATCHBAY_HOME, 'preferences.json'))];
    const before = state();
    expect((await app.refused('definitions.rename', { server: 'db', name: 'no good' })).code).toBe('bad-name');
    chmodSync(user.configFile, 0o444);
    expect((await app.refused('definitions.rename', { server: 'db', name: 'store' })).code).toBe('file-read-only');
    expect(state()).toEqual(before);
    await remembers('db');
  });

  test('goes with a removed server, and returns with the undo', async () => {
    const { user, app, remembers } = await checkedAlone();
    await app.ok('definitions.remove', { server: 'db' });
    expect(ownFiles(user)).toEqual([]);
    expect(user.read(join(user.env.PATCHBAY_HOME, 'preferences.json'))).not.toContain('"db"');
    await app.ok('history.undo');
    await remembers('db');
  });

  test('does not pass to a new server from one that was deleted by hand', async () => {
    const { user } = await checkedAlone();
    user.write(user.configFile, '');
    const app = openApp(user);
    await app.ok('definitions.add', { name: 'db', settings: { command: 'other' } });
    expect(await summaries(app)).toMatchObject([{ autoStart: true, tools: null }]);
  });
});

describe('the files that 0.1.0 wrote', () => {
  /** They were written for `/home/user`, where `db` had a new tool and `old` had just been removed. */
  function upgraded() {
    const released = join(import.meta.dirname, '../fixtures/released');
    const user = scratch(readFileSync(join(released, 'config.toml')));
    cpSync(join(released, 'data'), user.env.PATCHBAY_HOME, { recursive: true });
    const entry = join(user.env.PATCHBAY_HOME, 'history/1.json');
    user.write(entry, user.read(entry).replaceAll('/home/user', user.home));
    return { user, app: openApp(user, { env: { HOME: '/home/user' } }) };
  }

  test('open whole', async () => {
    const { app } = upgraded();
    expect(await summaries(app)).toMatchObject([
      { name: 'db', autoStart: false, result: { status: 'ready' }, tools: { total: 2, outdated: false } },
      { name: 'notes', autoStart: true, result: { status: 'ready' }, tools: { total: 1, outdated: false } },
    ]);
    expect(await app.ok('changes.pending')).toEqual([['db', 1]]);
    expect(await app.ok('changes.list')).toMatchObject([
      { server: 'db', tools: [{ name: 'drop_table', kind: 'added' }] },
    ]);
    expect((await app.ok('tools.overview', { server: 'notes' })).seedsLimits).toBe(true);
    expect((await app.ok('test-calls.form', { server: 'notes', tool: 'read' })).remembered).toEqual({ page: 'home' });
    expect((await app.ok('servers.told'))[0][1]).toEqual({ failure: ['1\n\nIt exited'], changes: ['change'] });
    expect((await app.ok('sets.list')).sets).toMatchObject([{ name: 'Everything', total: 3 }]);

    await app.ok('history.undo');
    expect((await summaries(app))[2]).toMatchObject({ name: 'old', autoStart: false, tools: { total: 1 } });
    expect(await app.ok('settings.warnings')).toEqual([]);
  });

  test('are taken over once, and a list that may be another server’s is outdated', async () => {
    const { user } = upgraded();
    await openApp(user).ok('servers.autoStart', { server: 'db', enabled: true });
    expect((await summaries(openApp(user)))[0]).toMatchObject({ autoStart: true, tools: { outdated: true } });

    const before = user.read();
    await openApp(user).ok('definitions.remove', { server: 'db' });
    user.write(user.configFile, before);
    expect((await summaries(openApp(user)))[0]).toMatchObject({ name: 'db', autoStart: true, tools: null });
  });
});
