import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tool } from '../core/context-servers.ts';
import { patchbay } from '../support/app.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';
import { versionInCodex } from './in-codex.ts';
import { startPythonIndex } from './python-index.ts';

const reads = { annotations: { readOnlyHint: true } };
const FIRST = { tools: [tool('version', reads)] };
const SECOND = { tools: [tool('version', reads), tool('peek', reads)] };
const uvx = (...args: string[]) => ({ command: 'uvx', args, startup_timeout_sec: 120, required: true });

test.each([
  ['py-notes@1.2', 'py-notes@1.10'],
  ['py-notes==1.2', 'py-notes==1.10'],
  ['--from py-notes==1.2 py-notes', '--from py-notes==1.10 py-notes'],
])('uvx %s is updated to %s, and back', async (before, after) => {
  const user = scratch();
  const index = await startPythonIndex(user);
  const configOf = (line: string) => `model = "unknown"\n${serversToml({ notes: uvx(...line.split(' ')) })}`;
  const run = async (...args: string[]) => (await patchbay(user, [...args, '--json'])).json;
  index.publish('py-notes', '1.2', FIRST);
  user.write(user.configFile, configOf(before));
  expect(await run('check')).toMatchObject({ codexWillStart: true });
  expect(await run('outdated')).toMatchObject([{ status: 'current' }]);

  index.publish('py-notes', '1.10', SECOND);
  expect(await run('outdated')).toMatchObject([{ status: 'outdated', pinned: '1.2', newest: '1.10' }]);
  expect(await run('update', 'notes', '--yes')).toMatchObject({ update: { newlyUnasked: [{ name: 'peek' }] } });
  expect(user.read()).toBe(configOf(after));
  expect(await versionInCodex(user)).toContain('py-notes 1.10');
  expect((await run('check')).changed).toEqual([]);

  await run('undo');
  expect(user.read()).toBe(configOf(before));
  expect(await versionInCodex(user)).toContain('py-notes 1.2');
  expect((await run('check')).changed).toEqual([]);
});

test('a version that came out while uv’s cache was fresh is found, and one that crashes changes nothing', async () => {
  const user = scratch(serversToml({ notes: uvx('py-notes@1.2') }));
  const config = user.read();
  const index = await startPythonIndex(user);
  index.publish('py-notes', '1.2', FIRST);
  await patchbay(user, ['check']);
  index.publish('py-notes', '2.0', { crash: 'No such database' });
  const { code, stderr } = await patchbay(user, ['update', 'notes', '2.0', '--yes']);
  expect(stderr).toMatch(/py-notes 2\.0 did not start.*No such database/s);
  expect([code, user.read()]).toEqual([1, config]);
});

test('the newest version is the one that uvx would take, and looking for it runs nothing', async () => {
  const user = scratch();
  const [index, inHouse] = [await startPythonIndex(user), await startPythonIndex(user, { isDefault: false })];
  const ran = join(user.home, 'ran');
  index.publish('py-notes', '1.3', FIRST);
  index.publish('py-notes', '1.4', FIRST, 'data-yanked=""');
  index.publish('py-notes', '2.0rc1', FIRST);
  inHouse.publish('py-notes', '7.0', FIRST);
  index.upload('source', 'source-2.0.tar.gz', {
    'source-2.0/pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "build"\nbackend-path = ["."]\n',
    'source-2.0/build.py': `open(${JSON.stringify(ran)}, "w")`,
  });
  user.write('site/uv.toml', `index-url = "${inHouse.url}"`);
  user.write('site/.venv/pyvenv.cfg', '');
  user.write('site/.venv/bin/python', `#!/bin/sh\ntouch ${ran}`, 0o755);
  const servers = {
    byFlag: uvx('--default-index', inHouse.url, 'py-notes@1.2'),
    byVariable: { ...uvx('py-notes'), env: { UV_DEFAULT_INDEX: inHouse.url } },
    early: uvx('--prerelease', 'allow', 'py-notes@1.2'),
    gone: uvx('gone==1'),
    plain: { command: 'uv', args: ['tool', 'run', 'Py.Notes@1.2'] },
    source: uvx('source@1.0'),
  };
  user.write(user.configFile, serversToml(servers));
  const { json } = await patchbay(user, ['outdated', '--json'], { cwd: join(user.home, 'site') });
  expect(json.map(({ newest, problem }) => newest ?? problem.code)).toEqual([
    '7.0',
    '7.0',
    '2.0rc1',
    'newest-unknown',
    '1.3',
    '2.0',
  ]);
  expect(existsSync(ran)).toBe(false);
});
