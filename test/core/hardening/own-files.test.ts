import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPreferences } from '../../../electron/core/runtime/preferences.ts';
import { cliProgram, openApp, patchbay } from '../../support/app.ts';
import { codexBinary, run } from '../../support/codex.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';
import { memoryIn } from '../../support/supervision.ts';
import { watch } from '../../support/watching.ts';
import { litterOf } from './litter.ts';

const config = fixtureToml('files');
const off = { server: 'files', enabled: false };
const own = (user: Scratch, name: string) => join(user.env.PATCHBAY_HOME, name);
const holding = (data) => (user, file) => user.write(file, JSON.stringify({ version: 1, data }));

const damages = {
  'cut off': (user, file) => user.write(file, '{"version":1,"data":{"kno'),
  empty: (user, file) => user.write(file, ''),
  'without a version': (user, file) => user.write(file, 'null'),
  'of the wrong shape': holding([1]),
  'of the wrong types': holding({ knownFolders: 5, revisions: 5, results: 5, tools: 5 }),
  'a folder': (user, file) => user.write(join(file, 'inside'), ''),
  'a pipe': (_user, file) => execFileSync('mkfifo', [file]),
  unreadable: (_user, file) => symlinkSync(file, file),
};

test.for(Object.entries(damages))('an own file that is %s is set aside and reported', async ([, damage]) => {
  const user = scratch(config);
  const folder = user.env.PATCHBAY_HOME;
  mkdirSync(own(user, 'history'), { recursive: true });
  const remembered = memoryIn(folder)({ file: user.configFile, name: 'files' });
  for (const part of ['results', 'catalogue']) remembered.write(part, {});
  const caches = readdirSync(own(user, 'servers')).map((name) => `servers/${name}`);
  const files = ['preferences.json', 'history/1.json', ...caches].map((name) => own(user, name));
  for (const file of files) {
    rmSync(file, { force: true });
    damage(user, file);
  }

  const app = openApp(user);
  expect([await app.ok('history.list'), remembered.read('catalogue'), remembered.read('results')]).toEqual([
    [],
    undefined,
    undefined,
  ]);
  expect((await app.ok('servers.switch', off)).kind).toBe('applied');
  const { warnings } = (await app.ok('snapshot')).config;
  expect(warnings.map(({ code, params }) => [code, params.file]).sort()).toEqual(
    files.map((file) => ['own-file-set-aside', file]).sort(),
  );
  const kept = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.damaged'));
  expect(kept.map((path) => own(user, path)).sort()).toEqual(warnings.map(({ params }) => params.copy).sort());
});

test('the CLI reports a damaged file on stderr, and still answers', async () => {
  const user = scratch(config);
  user.write(own(user, 'preferences.json'), '{');
  const { code, json, stderr } = await patchbay(user, ['list', '--json']);
  expect([code, json.length, stderr]).toEqual([0, 1, expect.stringMatching(/preferences.json was damaged/)]);
});

test('so does a command that edits', async () => {
  const user = scratch(config);
  user.write(own(user, 'preferences.json'), '{');
  expect(await patchbay(user, ['disable', 'files'])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/was damaged/),
  });
});

test('so does a call, which saves the start last', async () => {
  const user = scratch(config);
  memoryIn(user.env.PATCHBAY_HOME)({ file: user.configFile, name: 'files' }).write('firstSeen', []);
  for (const name of readdirSync(own(user, 'servers'))) user.write(own(user, `servers/${name}`), '{');
  const { stderr } = await patchbay(user, ['call', 'files', 'echo', '--args', '{"text":"a"}']);
  expect(stderr).toMatch(/firstSeen.json was damaged/);
});

test('sets of the wrong shape are set aside', async () => {
  const user = scratch(config);
  holding([{ name: 5 }])(user, own(user, 'sets.json'));
  const app = openApp(user);
  await app.ok('sets.save', { name: 'mine' });
  expect(await app.ok('settings.warnings')).toMatchObject([{ code: 'own-file-set-aside' }]);
});

test('a file in the place of the history folder does not stop an edit', async () => {
  const user = scratch(config);
  user.write(own(user, 'history'), 'text');
  const app = openApp(user);
  expect(await app.ok('history.list')).toEqual([]);
  await app.ok('servers.switch', off);
  await app.ok('history.undo');
  expect(user.read()).toBe(config);
});

test('preferences that an editor has saved with a byte order mark are read', () => {
  const user = scratch();
  user.write(own(user, 'preferences.json'), '\uFEFF{\r\n "version": 1,\r\n "data": { "checkedOnce": true }\r\n}');
  expect(openPreferences(user.env.PATCHBAY_HOME).get()).toEqual({ checkedOnce: true });
});

test('the files of a newer Patchbay are not overwritten', async () => {
  const user = scratch(config);
  await openApp(user).ok('servers.check');
  const newer = '{"version":2,"data":"new"}';
  const caches = readdirSync(own(user, 'servers')).map((name) => `servers/${name}`);
  const files = ['preferences.json', 'sets.json', 'history/1.json', ...caches].map((name) =>
    user.write(own(user, name), newer),
  );

  const app = openApp(user);
  expect((await app.ok('servers.check')).servers).toMatchObject([{ status: 'ready' }]);
  await app.ok('servers.autoStart', off);
  expect((await app.ok('snapshot')).servers).toMatchObject([{ autoStart: false }]);
  expect((await app.refused('sets.save', { name: 'mine' })).code).toBe('own-file-newer');
  await app.ok('servers.switch', off);
  expect(files.map(user.read)).toEqual(files.map(() => newer));
  expect(await app.ok('settings.warnings')).toContainEqual(
    expect.objectContaining({ code: 'own-file-newer', params: { file: files[0] } }),
  );
});

test('a running app takes up the preferences that another Patchbay changes', async () => {
  const user = scratch(config);
  const { sees } = await watch(user);
  await openApp(user).ok('servers.autoStart', off);
  await sees(({ servers }) => servers[0].autoStart).toBe(false);
});

test('processes that change the preferences at once lose nothing, also when one is killed', async () => {
  const user = scratch();
  const saved = await Promise.all(
    Object.entries({ a: 40, b: 40, killed: 1e9 }).map(async ([name, count]) => {
      const program = join(import.meta.dirname, 'add-folders.mjs');
      const child = spawn(process.execPath, ['--import', 'tsx', program, user.env.PATCHBAY_HOME, name, String(count)]);
      let printed = '';
      child.stdout.on('data', (chunk) => {
        printed += chunk;
        if (printed.includes('killed30')) child.kill('SIGKILL');
      });
      await once(child, 'close');
      return printed.trim().split('\n');
    }),
  );
  const preferences = openPreferences(user.env.PATCHBAY_HOME);
  await preferences.update(() => ({ checkedOnce: true }));
  expect(saved.flat().length).toBeGreaterThan(110);
  expect(preferences.get().knownFolders).toEqual(expect.arrayContaining(saved.flat()));
  expect(litterOf(user)).toEqual([]);
});

test('a data folder that cannot be made stops neither list nor check, and an edit names it', async () => {
  const user = scratch(config);
  user.write(user.env.PATCHBAY_HOME, 'a file');
  const app = openApp(user);
  expect(await app.ok('servers.list')).toHaveLength(1);
  expect((await app.ok('servers.check')).servers).toMatchObject([{ status: 'ready' }]);
  expect((await app.refused('servers.switch', off)).message).toContain(user.env.PATCHBAY_HOME);
  expect([user.read(), user.read(user.env.PATCHBAY_HOME)]).toEqual([config, 'a file']);
});

test('nor does a read-only one with a damaged file in it', async ({ skip }) => {
  const user = scratch(config);
  skip((await run(user, 'unshare', ['-rm', 'true'])).code !== 0, 'this host gives no private mounts');
  user.write(own(user, 'preferences.json'), '{');
  const script = 'mount --bind -o ro "$PATCHBAY_HOME" "$PATCHBAY_HOME" && "$@" list && "$@" check';
  const args = ['-rm', 'sh', '-c', script, 'sh', process.execPath, cliProgram];
  const { code, stderr } = await run(user, 'unshare', args, { env: { PATCHBAY_CODEX: codexBinary } });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/cannot read its file .*preferences.json/)]);
});
