import { closeSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseDefinition } from '../../../electron/core/config/command-line.ts';
import { clientFiles } from '../../../electron/core/features/import/clients.ts';
import { findEntries } from '../../../electron/core/features/import/files.ts';
import { openApp } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';

const CONFIG = '[mcp_servers.a]\ncommand = "a"\n';

test('an edit waits for a program that has the file open, and else says that one has', async () => {
  const user = scratch(CONFIG);
  const app = openApp(user);
  const off = { server: 'a', enabled: false };
  const held = openSync(user.configFile, 'r');
  expect(await app.refused('servers.switch', off)).toMatchObject({ code: 'file-held' });
  expect([user.read(), readdirSync(user.codexHome).filter((name) => name.includes('config'))]).toEqual([
    CONFIG,
    ['config.toml'],
  ]);

  const pause = vi.spyOn(Atomics, 'wait').mockImplementationOnce(() => closeSync(held));
  onTestFinished(() => pause.mockRestore());
  await app.ok('servers.switch', off);
  expect(user.read()).toBe(`${CONFIG}enabled = false\n`);
});

test.for([
  ['node dist\\index.js', ['dist\\index.js']],
  ['node "..\\my app\\a.js" \\\\host\\share', ['..\\my app\\a.js', '\\\\host\\share']],
  ['node "{\\"a\\":1}"', ['{"a":1}']],
])('the pasted line %s keeps its paths', ([line, args]) => {
  expect(parseDefinition(line).settings).toEqual({ command: 'node', args });
});

test('Claude Code’s projects are known by their keys with forward slashes', async () => {
  const user = scratch();
  const folder = join(user.home, 'app');
  const own = { mcpServers: { own: { command: 'a' } }, disabledMcpjsonServers: ['team'] };
  user.write('.claude.json', JSON.stringify({ projects: { [folder.replaceAll('\\', '/')]: own } }));
  user.write('app/.mcp.json', JSON.stringify({ mcpServers: { team: { command: 'b' } } }));
  expect((await findEntries(clientFiles(user.env, folder))).entries).toMatchObject([
    { name: 'own', origin: { project: folder } },
    { name: 'team', isOff: true },
  ]);
});
