import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { sourceOf } from '../../electron/core/config/source.ts';
import { unwrap } from '../../electron/core/config/wrappers/nesting.ts';
import { rewrapped, wrappersIn } from '../../electron/core/config/wrappers/rewrap.ts';
import { openApp } from '../support/app.ts';
import { codexGet } from '../support/codex.ts';
import { project, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { codexConfigs } from '../support/toml-spellings.ts';

const launcher = { file: '/data/launcher.sh', addedCwd: false };
const keychain = { tool: '/usr/bin/secret-tool', keys: [{ target: 'TOKEN', item: 'a.1' }] };
const layerOf = (text: string) => ({ kind: 'user', ...sourceOf('config.toml', Buffer.from(text)) });
const wrappedText = (text: string, wrappers) => rewrapped(layerOf(text), 'a', wrappers).text;

test('wrappers nest in one order, and come off byte for byte in any', () => {
  const configs = fc.sample(codexConfigs, { seed: 13, numRuns: 40 });
  let wrapped = 0;
  for (const { text, servers } of [{ text: 'mcp_servers.a.command = "x"\n', servers: ['a'] }, ...configs]) {
    const plain = layerOf(text);
    for (const name of servers.filter((one) => plain.table.mcp_servers[one].command)) {
      const change = (layer, ...steps) => steps.reduce((before, step) => rewrapped(before, name, step), layer);
      const both = change(plain, { launcher }, { keychain });
      expect(change(plain, { keychain }, { launcher }).text).toBe(both.text);
      expect(wrappersIn(both, name)).toEqual({ launcher, keychain });
      expect(change(both, { launcher: undefined }, { keychain: undefined }).text).toBe(text);
      expect(change(both, { keychain: undefined }).text).toBe(change(plain, { launcher }).text);
      wrapped++;
    }
  }
  expect(wrapped).toBeGreaterThan(15);
});

test('a released launcher entry is read, and a script that only resembles a wrapper is not', () => {
  const script = '[ -O "$0" ] && command . "$0"; exec /usr/bin/env -u PWD -u SHLVL -u _ -- "$@"';
  const entry = (text: string) => unwrap({ command: '/bin/sh', args: ['-c', text, '/l.sh', 'x'] });
  expect(entry(`${script} # Patchbay added args cwd`)).toEqual({
    command: 'x',
    args: [],
    addedArgs: true,
    wrappers: { launcher: { file: '/l.sh', addedCwd: true } },
  });
  expect(entry(`other; ${script}`)).toBeUndefined();
  expect(entry(`${script} # Patchbay added args\nother`)).toBeUndefined();
});

test('edits and copies keep the wrappers, and a project can neither have them nor hide behind them', async () => {
  const user = scratch();
  const site = project(user, 'site', '');
  const own = `${trusting(site.folder)}[mcp_servers.a]\ncommand = "one"\n`;
  user.write(user.configFile, wrappedText(own, { launcher, keychain }));
  const app = openApp(user, { project: site.folder });
  await app.ok('settings.change', { server: 'a', changes: [{ path: ['args'], value: ['x'] }] });
  expect(user.read()).toBe(wrappedText(`${own}args = ["x"]\n`, { launcher, keychain }));
  const [listed] = await app.ok('servers.list', { showSecrets: true });
  expect(listed).toMatchObject({ shared: true, target: 'one x', transport: (await codexGet(user, 'a')).transport });

  await app.ok('definitions.duplicate', { server: 'a', name: 'b' });
  expect(unwrap(parse(user.read()).mcp_servers.b)).toMatchObject({ command: 'one', args: ['x'] });
  expect(wrappersIn(layerOf(user.read()), 'b')).toEqual({ keychain });
  expect((await app.refused('definitions.move', { server: 'b', to: 'project' })).code).toBe('wrapped-user-only');

  user.write(site.file, wrappedText('[mcp_servers.a]\ncommand = "one"\n', { keychain }));
  const [disguised] = await openApp(user, { project: site.folder }).ok('servers.list', {});
  expect(disguised.target).toContain('secret-tool');
});
