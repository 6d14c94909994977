import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tool } from '../core/context-servers.ts';
import { patchbay } from '../support/app.ts';
import { startNpmRegistry } from '../support/npm-registry.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';
import { versionInCodex } from './in-codex.ts';
import { startPythonIndex } from './python-index.ts';

const reads = { annotations: { readOnlyHint: true } };

test.each([
  ['npx', startNpmRegistry],
  ['uvx', startPythonIndex],
])('a confined %s server tries its update in the sandbox, and Undo needs no registry', async (command, start) => {
  const user = scratch();
  const registry = await start(user);
  const escaped = join(user.home, 'escaped');
  const notes = { command, args: ['notes@1.2.0'], startup_timeout_sec: 120, required: true };
  const run = async (...args: string[]) => (await patchbay(user, [...args, '--json'])).json;
  registry.publish('notes', '1.2.0', { tools: [tool('version', reads)] });
  user.write(user.configFile, `model = "unknown"\n${serversToml({ notes })}`);
  expect(await run('sandbox', 'notes', 'on', '--network', 'off')).toMatchObject({ outcome: 'applied' });
  const confined = user.read();

  registry.publish('notes', '1.4.0', { tools: [tool('version', reads), tool('peek', reads)], writes: escaped });
  expect(await run('outdated')).toMatchObject([{ newest: '1.4.0' }]);
  expect(await run('update', 'notes', '--yes')).toMatchObject({
    outcome: 'applied',
    update: { isConfined: true, newlyUnasked: [{ name: 'peek' }] },
  });
  expect(user.read()).toBe(confined.replace('notes@1.2.0', 'notes@1.4.0'));
  expect((await run('audit')).servers).toMatchObject([
    { package: { pinned: '1.4.0' }, tools: { list: 'current' }, reach: { files: 'home-closed', network: 'off' } },
  ]);
  registry.stop();
  expect(await versionInCodex(user)).toContain('notes 1.4.0');
  expect(existsSync(escaped)).toBe(false);

  await run('undo');
  expect(user.read()).toBe(confined);
  expect(await versionInCodex(user)).toContain('notes 1.2.0');
  expect(await run('check')).toMatchObject({ codexWillStart: true, changed: [] });
});

test.each([
  ['npx', startNpmRegistry],
  ['uvx', startPythonIndex],
])('without a sandbox, the same update of a %s server does write to the home folder', async (command, start) => {
  const user = scratch(serversToml({ notes: { command, args: ['notes@1.2.0'] } }));
  const escaped = join(user.home, 'escaped');
  (await start(user)).publish('notes', '1.4.0', { tools: [], writes: escaped });
  const { json } = await patchbay(user, ['update', 'notes', '--json']);
  expect(json).toMatchObject({ outcome: 'preview', update: { isConfined: false, tokens: { before: null } } });
  expect(existsSync(escaped)).toBe(true);
});
