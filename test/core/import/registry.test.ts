import { expect, onTestFinished, test, vi } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { codexGet } from '../../support/codex.ts';
import { startKeychain } from '../../support/keychain.ts';
import { importer, serversIn, tablesOf } from './importer.ts';
import { notesEntry, npmPackage, published, startRegistry } from './registry-server.ts';

async function withRegistry(entries) {
  const [registry, parts] = [await startRegistry(entries), importer()];
  await parts.app.ok('import.registry.setAddress', { address: `${registry.address}/` });
  return { registry, ...parts };
}

test('the registry is paged and searched, hides what it deleted, and is asked once per page', async () => {
  const many = Array.from({ length: 40 }, (_, index) => published(`com.example/s${index}`));
  const odd = [published('com.example/spam', {}, 'deleted'), published('com.example/odd', { packages: 'none' })];
  const { app, registry } = await withRegistry([...many, ...odd, published('com.example/old', {}, 'deprecated')]);
  const first = await app.ok('import.registry.search', { query: '' });
  const second = await app.ok('import.registry.search', { query: '', cursor: first.nextCursor });
  expect([first.entries.length, second.entries.length, second.unreadable, second.nextCursor]).toEqual([
    30,
    11,
    1,
    undefined,
  ]);
  expect(await app.ok('import.registry.search', { query: '' })).toEqual(first);
  expect(registry.requests.map(({ searchParams }) => searchParams.get('version'))).toEqual(['latest', 'latest']);
  expect((await app.ok('import.registry.search', { query: 'OLD' })).entries).toMatchObject([{ deprecated: true }]);
  expect((await app.refused('import.registry.choose', { name: 'com.example/spam' })).code).toBe('registry-deleted');
  expect((await app.refused('import.registry.choose', { name: 'com.example/no' })).code).toBe('registry-unknown-entry');
  expect((await app.refused('import.registry.setAddress', { address: 'file:///x' })).code).toBe('registry-bad-address');
});

test('a registry that fails, is slow or is down gets its own message, and the cache stands in', async () => {
  const { app, registry } = await withRegistry([notesEntry]);
  const failure = async () => (await app.refused('import.registry.search', { query: 'new' })).code;
  await app.ok('import.registry.search', { query: '' });
  for (const body of ['<html>', '{"servers": 3}', '{"servers": [1]}', ' '.repeat(9e6)]) {
    registry.misbehave = (response) => response.end(body);
    expect(await failure()).toBe('registry-nonsense');
  }
  registry.misbehave = (response) => response.writeHead(503).end();
  expect(await failure()).toBe('registry-status');
  registry.misbehave = () => app.ok('import.registry.cancel');
  expect(await failure()).toBe('registry-cancelled');

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  registry.misbehave = () => vi.advanceTimersByTime(60_000);
  expect(await failure()).toBe('registry-slow');
  vi.useRealTimers();

  registry.stop();
  expect(await failure()).toBe('registry-unreachable');
  const stale = await app.ok('import.registry.search', { query: '', refresh: true });
  expect(stale).toMatchObject({ entries: [{ title: 'Notes' }], offline: { code: 'registry-unreachable' } });
  await app.ok('import.registry.choose', { name: 'com.example/notes-mcp', version: '1.2.0' });
});

test('an entry’s inputs are a form, whose answers make the pinned command', async () => {
  const { app, preview } = await withRegistry([notesEntry]);
  const batch = await app.ok('import.registry.choose', { name: 'com.example/notes-mcp' });
  const [blank] = await preview(batch);
  expect(blank).toMatchObject({
    name: 'notes',
    unanswered: ['NOTES_KEY'],
    target: 'npx -y @example/notes@1.2.0 /notes',
  });
  expect(blank.questions.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    'NOTES_KEY secret',
    'NOTES_LOG text',
    '--port text',
    '--read-only yes-no',
    'folder text',
  ]);
  const answers = { NOTES_KEY: null, '--port': '81', '--read-only': 'true', folder: '/a b', 'folder 2': '/c' };
  expect(tablesOf(await preview(batch, [{ id: 0, answers }])).notes).toEqual({
    command: 'npx',
    args: ['-y', '@example/notes@1.2.0', '--port', '81', '--read-only', '/a b', '/c'],
    env_vars: ['NOTES_KEY'],
  });
  const remote = await app.ok('import.registry.choose', { name: 'com.example/notes-mcp', way: 'remote' });
  expect(tablesOf(await preview(remote, [{ id: 0, answers: { team: 'red', token: null } }])).notes).toEqual({
    url: 'http://127.0.0.1:9/red/mcp',
    bearer_token_env_var: 'NOTES_TOKEN',
  });
});

const from = (value?: string) => ({ type: 'named', name: '--from', value });
const word = (value: string) => ({ type: 'positional', value });

test.each([
  [{ registryType: 'pypi' }, 'uvx a==1.2.0'],
  [{ registryType: 'nuget', packageArguments: [{ type: 'positional', value: 'mcp' }] }, 'dnx a@1.2.0 --yes -- mcp'],
  [{ registryType: 'oci', environmentVariables: [{ name: 'MODE', value: 'x' }] }, 'docker run -i --rm -e MODE a:1.2.0'],
  [{ registryType: 'pypi', runtimeArguments: [from('a[mcp]==1.2.0')] }, 'uvx --from a[mcp]==1.2.0 a'],
  [
    { registryType: 'pypi', runtimeArguments: [from()], packageArguments: [word('serve')] },
    'uvx --from a==1.2.0 a serve',
  ],
  [
    { registryType: 'pypi', runtimeArguments: [from('a')], packageArguments: [word('a-mcp')] },
    'uvx --from a==1.2.0 a-mcp',
  ],
  [{ registryType: 'pypi', runtimeArguments: [from('a'), word('b')] }, 'uvx --from a==1.2.0 b'],
  [{ packageArguments: [{ type: 'named', name: '--stdio', description: 'Pipes' }] }, 'npx -y a@1.2.0 --stdio'],
  [{ packageArguments: [{ type: 'named', name: '--quiet', isRequired: true }] }, 'npx -y a@1.2.0 --quiet'],
  [{ packageArguments: [{ type: 'named', name: '--allow-write', description: 'Writes' }] }, 'npx -y a@1.2.0'],
  [{ packageArguments: [{ type: 'named', name: '--port', isRequired: true }] }, 'npx -y a@1.2.0 --port <port>'],
  [{ registryType: 'oci', identifier: 'example.com/a:latest' }, 'registry-unpinned'],
  [{ version: '^1.2.0' }, 'registry-unpinned'],
  [{ version: 'latest' }, 'registry-unpinned'],
  [{ identifier: '--call=a' }, 'registry-bad-package'],
  [{ registryBaseUrl: 'https://example.com' }, 'registry-other-index'],
  [{ registryType: 'mcpb' }, 'registry-package-kind'],
  [{ transport: { type: 'streamable-http' } }, 'registry-package-transport'],
])('the package %j gives %s', async (pack, expected) => {
  const { app, preview } = await withRegistry([published('com.example/a', { packages: [npmPackage('a', pack)] })]);
  const [{ problem, target }] = await preview(await app.ok('import.registry.choose', { name: 'com.example/a' }));
  expect(problem?.code ?? target).toBe(expected);
});

test('a container’s key is stored, and only its name is an argument', async () => {
  const variables = { token: { isSecret: true, isRequired: true } };
  const runtimeArguments = [{ type: 'named', name: '-e', value: 'TOKEN={token}', variables }];
  const packages = [npmPackage('a', { registryType: 'oci', runtimeArguments })];
  const { user } = await withRegistry([published('com.example/a', { packages })]);
  await patchbay(user, ['registry', 'install', 'com.example/a', '--yes', '--answer', 'token=hunter2hunter2']);
  expect(serversIn(user.read()).a).toEqual({
    command: 'docker',
    args: ['run', '-i', '--rm', '-e', 'TOKEN', 'a:1.2.0'],
    env_vars: ['TOKEN'],
  });
  expect(user.read('.codex/.env')).toContain('hunter2hunter2');
});

test('an entry that is installed gets a second account under a new name', async () => {
  const { user } = await withRegistry([notesEntry]);
  await startKeychain(user);
  const install = (key, ...more) =>
    patchbay(user, [
      'registry',
      'install',
      'com.example/notes-mcp',
      '--yes',
      '--keychain',
      `--answer=NOTES_KEY=${key}`,
      ...more,
    ]);
  await install('hunter2-home');
  expect((await install('hunter2-work')).stdout).toContain('For a second account, give it another name');
  await install('hunter2-work', '--name', 'work');
  const { notes, work } = serversIn(user.read());
  expect([notes.args, work.args]).toEqual(Array(2).fill(expect.arrayContaining(['@example/notes@1.2.0'])));
  expect(work.args).not.toEqual(notes.args);
  expect(user.read()).not.toContain('hunter2');
});

test('of an entry’s addresses, the one for SSE comes last', async () => {
  const remotes = ['sse', 'streamable-http'].map((type) => ({ type, url: `http://127.0.0.1:9/${type}` }));
  const { app, preview } = await withRegistry([published('com.example/a', { remotes })]);
  const batch = await app.ok('import.registry.choose', { name: 'com.example/a' });
  expect(await preview(batch)).toMatchObject([{ status: 'ready', target: remotes[1].url }]);
});

test('the CLI searches and installs', async () => {
  const { user } = await withRegistry([notesEntry]);
  expect((await patchbay(user, ['registry', 'search', 'notes'])).stdout).toMatch(/notes-mcp +1\.2\.0 +npm, remote/);
  const install = ['registry', 'install', 'com.example/notes-mcp@1.2.0', '--yes'];
  expect(await patchbay(user, install)).toMatchObject({ code: 1, stdout: expect.stringContaining('Needs NOTES_KEY') });
  await patchbay(user, [...install, '--name', 'mine', '--by-name', 'NOTES_KEY', '--answer=--port=81']);
  expect((await codexGet(user, 'mine')).transport.args).toEqual([
    '-y',
    '@example/notes@1.2.0',
    '--port',
    '81',
    '/notes',
  ]);
});
