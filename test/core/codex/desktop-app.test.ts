import { expect, test } from 'vitest';
import { findInDesktopApp } from '../../../electron/core/codex/find.ts';
import { openApp } from '../../support/app.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('on macOS its Codex is found under each name and layout, the newest first', () => {
  const user = scratch();
  user.write('Applications/ChatGPT.app/Contents/MacOS/ChatGPT', '', 0o755);
  expect(findInDesktopApp(user.env, 'darwin')).toBeNull();
  for (const [app, program] of [
    ['Codex.app', 'codex'],
    ['ChatGPT.app', 'codex'],
    ['ChatGPT.app', 'codex-cli/bin/codex'],
  ]) {
    const file = user.write(`Applications/${app}/Contents/Resources/${program}`, '', 0o755);
    expect(findInDesktopApp(user.env, 'darwin')).toBe(file);
  }
});

test.for([
  ['node_repl', '/Applications/ChatGPT.app/Contents/Resources/cua_node/bin/node_repl', true],
  ['node_repl', 'C:\\Users\\ada\\AppData\\Local\\OpenAI\\Codex\\bin\\34ab\\node_repl.exe', true],
  ['computer-use', './Codex Computer Use.app/Contents/MacOS/SkyComputerUseClient', true],
  ['node_repl', 'npx', false],
  ['mine', '/Applications/ChatGPT.app/Contents/Resources/codex', false],
])('%s as %s is one of its entries: %s', async ([server, command, ofDesktopApp]) => {
  const app = openApp(scratch(serversToml({ [server]: { command } })));
  expect((await app.ok('snapshot')).servers).toMatchObject([{ ofDesktopApp }]);
  const { notes } = await app.ok('servers.switch', { server, enabled: false });
  expect(notes.map(({ code }) => code)).toEqual(ofDesktopApp ? ['desktop-entry'] : []);
});

test('a project’s own switch for such an entry lasts, and gets no warning', async () => {
  const user = scratch();
  const { folder } = project(user, 'app');
  const node_repl = { command: '/Applications/Codex.app/Contents/Resources/node_repl' };
  user.write(user.configFile, serversToml({ node_repl }) + trusting(folder));
  const off = { server: 'node_repl', enabled: false, scope: 'project', dryRun: true };
  const { kind, notes } = await openApp(user, { project: folder }).ok('servers.switch', off);
  expect(kind).toBe('preview');
  expect(notes.map(({ code }) => code)).not.toContain('desktop-entry');
});
