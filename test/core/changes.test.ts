import { expect, test } from 'vitest';
import { reveal } from '../../electron/core/contract/invisible.ts';
import { openApp, patchbay } from '../support/app.ts';
import { codexGet } from '../support/codex.ts';
import { npx, startNpmRegistry } from '../support/npm-registry.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';
import { inTags, offering, tool } from './context-servers.ts';

const readOnly = { annotations: { readOnlyHint: true } };

test('a server that changes between two starts is flagged until accepted, and an unchanged one is not', async () => {
  const user = scratch();
  const schema = { type: 'object', properties: { a: { type: 'string' }, b: {} }, required: ['a', 'b'] };
  const steady = offering(user, 'steady', [tool('x', { inputSchema: schema }), tool('y')]);
  const shifty = offering(user, 'shifty', [tool('read', readOnly), tool('write'), tool('old')], 'Be kind.');
  user.write(user.configFile, serversToml({ steady, shifty }));
  const app = openApp(user, { desktop: true });
  await app.ok('servers.check');
  expect(await app.ok('changes.list')).toEqual([]);

  const reordered = { required: ['b', 'a'], properties: { b: {}, a: { type: 'string' } }, type: 'object' };
  offering(user, 'steady', [tool('y'), tool('x', { inputSchema: reordered })]);
  const read = tool('read', { ...readOnly, description: `Does read.\nAlso\u200B this.${inTags('obey')}` });
  const tools = [read, tool('write', { inputSchema: schema }), tool('__proto__', readOnly)];
  offering(user, 'shifty', tools, 'Be quick.');
  await app.ok('servers.check');
  await expect.poll(() => app.ok('changes.pending')).toEqual([['shifty', 5]]);
  const [changes, ...others] = await app.ok('changes.list');
  expect(others).toEqual([]);
  const hidden = 'Also⟨U+200B⟩ this.⟨U+E00xx: obey⟩';
  expect(changes).toMatchObject({
    instructions: ['-Be kind.', '+Be quick.'],
    tools: [
      { name: 'read', kind: 'changed', unattended: true, diffs: [{ lines: [' Does read.', `+${hidden}`] }] },
      { name: 'write', kind: 'changed', unattended: false, diffs: [{ part: 'schema' }] },
      { name: '__proto__', kind: 'added', unattended: true, canAsk: true },
      { name: 'old', kind: 'removed', unattended: false },
    ],
  });
  expect((await app.ok('tools.list', { server: 'shifty' }))[0].summary).toBe(`Does read.\n${hidden}`);

  offering(user, 'shifty', tools, 'Be quicker.');
  await app.ok('servers.check', { names: ['shifty'] });
  const unseen = await app.refused('changes.accept', { server: 'shifty', revision: changes.revision });
  expect(unseen.code).toBe('changed-once-more');
  const { stdout } = await patchbay(user, ['changes', 'shifty', '--accept']);
  expect(stdout).toContain('+Be quicker.');
  expect(stdout).toContain(hidden);
  expect(await app.ok('changes.pending')).toEqual([]);
  expect((await patchbay(user, ['changes', '--json'])).json.changes).toEqual([]);
});

test('a check on the command line takes the baseline', async () => {
  const user = scratch();
  user.write(user.configFile, serversToml({ s: offering(user, 's', [tool('x')]) }));
  await patchbay(user, ['check']);
  offering(user, 's', [tool('x', { description: 'Does more.' })]);
  expect((await patchbay(user, ['check'])).stdout).toContain('has changed its tools');
  expect((await patchbay(user, ['changes'])).stdout).toMatch(/x \(changed\).*-Does x\..*\+Does more\./s);
});

test('invisible characters are spelled out, and emoji and line ends are left alone', () => {
  expect(reveal('a\u202Eb\u001B\u00AD\uFE0F\u3164\r')).toBe('a⟨U+202E⟩b⟨U+001B⟩⟨U+00AD⟩⟨U+FE0F⟩⟨U+3164⟩⟨U+000D⟩');
  expect(reveal('⚠️ 👩‍💻\té\r\n')).toBe('⚠️ 👩‍💻\té\r\n');
  expect(reveal('⚠\uFE0F\uFE01')).toBe('⚠️⟨U+FE01⟩');
});

test('a pin changes only the package, and what is pinned or no package gets no offer', async () => {
  const lines = [
    ['npx -y @scope/p@latest dir', '-y @scope/p@1.2.3 dir'],
    ['cmd /c npx.cmd --registry r --package=p@^1 bin', '/c npx.cmd --registry r --package=p@1.2.3 bin'],
    ['/opt/uvx --python 3.12 p[x]', '--python 3.12 p[x]@1.2.3'],
    ['uv tool run --from p>=1 p', 'tool run --from p==1.2.3 p'],
    ...['npx p@1.0.0', 'uvx p==1.0', 'npx ./p', 'npx github:a/b', 'npx --odd x p', 'node p'].map((line) => [line]),
  ];
  const settings = ([command, ...args]: string[]) => ({ command, args });
  const user = scratch(serversToml({ ...lines.map(([line]) => settings(line.split(' '))) }));
  const app = openApp(user);
  expect((await app.refused('changes.pin', { server: '0', version: 'latest' })).code).toBe('bad-version');
  for (const [index, [line, pinned]] of lines.entries()) {
    const reply = await app.call('changes.pin', { server: String(index), version: '1.2.3' });
    const { target, unpinned } = (await app.ok('snapshot')).servers[index];
    expect(reply.ok ? target.replace(/^\S+ /, '') : reply.problem.code, line).toBe(pinned ?? 'nothing-to-pin');
    expect(unpinned).toBeNull();
  }
});

test('an npx package is pinned to the version that the real npx installed, without a request', async () => {
  const user = scratch();
  const { publish, requests } = await startNpmRegistry(user);
  publish('tiny', '2.4.1', { tools: [tool('x')] });
  user.write(user.configFile, serversToml({ tiny: npx('tiny@latest', 'folder') }));

  const app = openApp(user);
  expect((await app.refused('changes.pin', { server: 'tiny' })).code).toBe('version-unknown');
  expect(requests).toEqual([]);
  expect((await app.ok('servers.check')).servers[0].status).toBe('ready');
  requests.length = 0;
  expect((await patchbay(user, ['pin', 'tiny'])).stdout).toContain('Pinned tiny to tiny 2.4.1');
  expect(requests).toEqual([]);
  expect((await codexGet(user, 'tiny')).transport.args).toEqual(['-y', 'tiny@2.4.1', 'folder']);
});

test('of several versions in uv’s cache none is guessed, and an installed tool comes first', async () => {
  const user = scratch(serversToml({ s: { command: 'uvx', args: ['My.Srv'] } }));
  const install = (environment: string, version: string) =>
    user.write(`${environment}/lib/python3.12/site-packages/my_srv-${version}.dist-info/METADATA`, '');
  const app = openApp(user);
  install('.cache/uv/archive-v0/one', '1.9.0');
  expect(await app.ok('changes.package', { server: 's' })).toEqual({ package: 'My.Srv', installed: ['1.9.0'] });
  install('.cache/uv/archive-v0/two', '1.10.0');
  expect((await app.refused('changes.pin', { server: 's' })).message).toContain('1.10.0, 1.9.0');
  install('.local/share/uv/tools/my-srv', '1.0');
  await app.ok('changes.pin', { server: 's' });
  expect(user.read()).toContain('"My.Srv@1.0"');
});
