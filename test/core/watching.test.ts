import { mkdirSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openApp } from '../support/app.ts';
import { codexBinary } from '../support/codex.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';
import { watch } from '../support/watching.ts';

const named = (name) => `[mcp_servers.${name}]\ncommand = "x"\n`;

test('an edit in place shows, and so does one that replaces the file', async () => {
  const user = scratch(named('a'));
  const { names } = await watch(user);
  user.write(user.configFile, named('b'));
  await names().toEqual(['b']);
  for (const name of ['c', 'd']) {
    renameSync(user.write('.codex/config.toml~', named(name)), user.configFile);
    await names().toEqual([name]);
  }
  rmSync(user.configFile);
  await names().toEqual([]);
});

test('a link is followed, also when it is pointed elsewhere', async () => {
  const user = scratch();
  symlinkSync(user.write('one/codex.toml', named('a')), user.configFile);
  const { names } = await watch(user);
  renameSync(user.write('one/new', named('b')), `${user.home}/one/codex.toml`);
  await names().toEqual(['b']);
  rmSync(user.configFile);
  symlinkSync(user.write('two/codex.toml', named('c')), user.configFile);
  await names().toEqual(['c']);
  user.write('two/codex.toml', named('d'));
  await names().toEqual(['d']);
});

test('Codex’s home may appear later', async () => {
  const user = scratch();
  rmSync(user.codexHome, { recursive: true });
  const { names } = await watch(user);
  mkdirSync(user.codexHome);
  user.write(user.configFile, named('a'));
  await names().toEqual(['a']);
});

test('a broken file stops Codex and keeps the last servers in view, until it is mended', async () => {
  const user = scratch(named('a'));
  const { sees, names } = await watch(user);
  for (const [broken, code] of [
    [`${named('a')}[oops`, 'toml-syntax'],
    [`model = 5\n${named('a')}`, 'codex-rejects'],
  ]) {
    user.write(user.configFile, broken);
    await sees(({ config, verdict }) => [config.problems[0]?.code, verdict.kind]).toEqual([code, 'will-not-start']);
    await names().toEqual(['a']);
    user.write(user.configFile, named('a'));
    await sees(({ verdict }) => verdict.kind).toBe('will-start');
  }
});

test('the moment in which a saved file is empty is not taken for its content, but an emptied file is', async () => {
  const user = scratch(named('a'));
  const { app, names } = await watch(user);
  const seen = new Set();
  app.subscribe((event) => event.type === 'snapshot' && seen.add(event.snapshot.servers.length));
  user.write(user.configFile, '');
  // The clock stands, so that a stalled machine cannot make the moment a long one.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(statSync(user.configFile).mtimeMs);
  await sleep(150);
  user.write(user.configFile, named('b'));
  clock.mockRestore();
  await names().toEqual(['b']);
  expect([...seen]).toEqual([1]);
  user.write(user.configFile, '');
  await names().toEqual([]);
});

test('a mended file can be edited before Codex has answered on it', async () => {
  const user = scratch(`${named('a')}[oops`);
  const slowCodex = user.write(
    'codex',
    `#!/bin/sh\nwhile [ -e hold ]; do sleep 0.05; done\nexec "${codexBinary}" "$@"\n`,
    0o755,
  );
  const { app, sees } = await watch(user, { env: { PATCHBAY_CODEX: slowCodex } });
  expect((await app.ok('servers.check')).verdict.kind).toBe('will-not-start');
  const hold = user.write('hold', '');
  user.write(user.configFile, named('a'));
  await sees(({ config, verdict }) => [config.problems, verdict.kind]).toEqual([[], 'checking']);
  rmSync(hold);
  await sees(({ verdict }) => verdict.kind).toBe('will-start');
});

test('Codex’s answer on an edit that was undone while it ran is not taken', async () => {
  const user = scratch(`model = 5\n${named('a')}`);
  user.write('sound.toml', named('a'));
  const undoesAnEdit = `#!/bin/sh
[ "$1" != --version ] && mv sound.toml edit 2>/dev/null || exec "${codexBinary}" "$@"
cp .codex/config.toml kept && cp edit .codex/config.toml && "${codexBinary}" "$@"; cp kept .codex/config.toml`;
  const app = openApp(user, { env: { PATCHBAY_CODEX: user.write('codex', undoesAnEdit, 0o755) } });
  expect((await app.ok('doctor.examine')).loads).toBe(false);
});

test('only a server whose launch settings changed restarts', async () => {
  const config = (kept, changed) => `${fixtureToml('kept')}${kept}\n${fixtureToml('changed')}${changed}\n`;
  const user = scratch(config('', ''));
  const { app, sees } = await watch(user);
  const launches = async (server) =>
    (await app.ok('test-calls.log', { server })).filter(({ kind }) => kind === 'launch').length;
  await app.ok('servers.check');
  user.write(user.configFile, config('disabled_tools = ["echo"]\ntool_timeout_sec = 9', 'env = { NEW = "1" }'));
  await expect.poll(() => launches('changed'), { timeout: 15_000 }).toBe(2);
  await sees(({ servers }) => servers.map(({ state }) => state)).toEqual(['ready', 'ready']);
  expect(await launches('kept')).toBe(1);
});

test('CODEX_HOME comes from the login shell, and is remembered for the next launch', async () => {
  const user = scratch(named('default'));
  user.write('elsewhere/config.toml', named('elsewhere'));
  user.write('.profile', 'export CODEX_HOME="$HOME/elsewhere"\n');
  const options = { env: { CODEX_HOME: undefined } };
  await (await watch(user, options)).names().toEqual(['elsewhere']);
  expect((await openApp(user, { desktop: true, ...options }).ok('servers.list'))[0].name).toBe('elsewhere');
});

test('without Codex the rest still works', async () => {
  const user = scratch(named('a'));
  const { app, sees } = await watch(user, { env: { PATCHBAY_CODEX: `${user.home}/no-codex` } });
  await sees(({ codex, verdict }) => [codex, verdict.kind]).toEqual(['missing', 'will-start']);
  expect((await app.ok('servers.switch', { server: 'a', enabled: false })).kind).toBe('applied');
});
