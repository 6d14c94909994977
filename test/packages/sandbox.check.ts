import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { tool } from '../core/context-servers.ts';
import { configure, reaching, site, threadIn } from '../core/sandbox/confined.ts';
import { patchbay } from '../support/app.ts';
import { codexBinary, run } from '../support/codex.ts';
import { npx, startNpmRegistry } from '../support/npm-registry.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { byNpx, realServers } from '../support/servers.ts';
import { startPythonIndex } from './python-index.ts';

const RELEASE = { tools: [tool('version', { annotations: { readOnlyHint: true } })] };
const modules = join(import.meta.dirname, '../../node_modules');

async function ok(user: Scratch, args: string[], options = {}) {
  const { code, stdout, stderr } = await patchbay(user, args, options);
  expect(code, stdout + stderr).toBe(0);
}

async function callOnce(user: Scratch, server: string, name: string, options = {}) {
  const { call, close } = await threadIn(user, user.home, options);
  return call(server, name).finally(close);
}

test.each([
  ['node', realServers],
  ['npx', byNpx],
])('the six real servers answer a call with their proposed settings, run by %s', async (_, serversIn) => {
  const user = scratch();
  // The browser makes a socket below the home folder, for which the usual scratch path is too long.
  const home = mkdtempSync('/var/tmp/home-');
  onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 5 }));
  user.env.HOME = home;
  const note = user.write(join(home, 'notes/a.txt'), 'A note');
  symlinkSync(modules, join(home, 'node_modules'));
  const servers = serversIn(join(home, 'notes'));
  // It stands in for the service, which a test cannot reach.
  const docs = await site('127.0.0.1', JSON.stringify({ results: [{ id: '/a/react', title: 'Stand-in' }] }));
  servers.playwright.args.push('--headless', '--no-sandbox', '--executable-path', which.sync('chromium'));
  const before = configure(user, {
    ...servers,
    context7: { ...servers.context7, env: { CONTEXT7_API_URL: `${docs}api` } },
  });
  await ok(user, ['check'], { cwd: home });
  for (const name of Object.keys(servers)) await ok(user, ['sandbox', name, 'on'], { cwd: home });
  const { call } = await threadIn(user, home);
  const thought = { thought: 'One', nextThoughtNeeded: false, thoughtNumber: 1, totalThoughts: 1 };
  expect(await call('everything', 'echo', { message: 'hello' })).toBe('Echo: hello');
  expect(await call('filesystem', 'read_text_file', { path: note })).toBe('A note');
  expect(await call('filesystem', 'write_file', { path: note, content: 'New' })).toMatch(/^Success/);
  expect(await call('memory', 'read_graph')).toMatch(/^\{\s*"entities"/);
  expect(await call('sequential-thinking', 'sequentialthinking', thought)).toMatch(/^\{\s*"thoughtNumber"/);
  expect(
    await call('playwright', 'browser_navigate', { url: await site('127.0.0.1', '<title>Seen</title>') }),
  ).toContain('Page Title: Seen');
  expect(await call('context7', 'resolve-library-id', { libraryName: 'react', query: 'hooks' })).toContain('Stand-in');
  for (const name of Object.keys(servers)) await ok(user, ['sandbox', name, 'off']);
  expect(user.read()).toBe(before);
});

test.each(['py-notes@1.2', 'py-notes==1.2', '--from py-notes==1.2 py-notes', 'py-notes', 'py-notes@latest'])(
  'uvx %s runs from a cache of its own, also after an update and its undoing',
  async (line) => {
    const user = scratch();
    const index = await startPythonIndex(user);
    index.publish('py-notes', '1.2', RELEASE);
    configure(user, { notes: { command: 'uvx', args: line.split(' ') } });
    await ok(user, ['sandbox', 'notes', 'on']);
    expect(await callOnce(user, 'notes', 'version')).toContain('py-notes 1.2');
    expect(existsSync(join(user.home, '.cache/uv'))).toBe(false);
    if (!line.includes('1.2')) return;
    index.publish('py-notes', '1.3', RELEASE);
    await ok(user, ['update', 'notes', '--yes']);
    index.stop();
    expect(await callOnce(user, 'notes', 'version')).toContain('py-notes 1.3');
    await ok(user, ['undo']);
    expect(await callOnce(user, 'notes', 'version')).toContain('py-notes 1.2');
  },
);

test('npx runs from a cache of its own, which gets each version that is set and never the registry’s key', async () => {
  const user = scratch();
  const registry = await startNpmRegistry(user);
  user.write('.npmrc', `${user.read('.npmrc')}\n${registry.address.slice(5)}/:_authToken=key-of-the-registry\n`);
  registry.publish('@acme/notes', '1.0.0', RELEASE);
  configure(user, { notes: npx('@acme/notes'), gone: { ...npx('gone'), enabled: false } });
  await ok(user, ['sandbox', 'notes', 'on']);
  expect(existsSync(join(user.home, 'elsewhere'))).toBe(false);
  expect((await patchbay(user, ['sandbox', 'gone', 'on', '--json'])).json.error.code).toBe('sandbox-fetch-failed');
  for (const [version, args] of [
    ['1.1.0', ['pin', 'notes', '1.1.0']],
    ['1.2.0', ['update', 'notes', '--yes']],
  ] as const) {
    registry.publish('@acme/notes', version, RELEASE);
    await ok(user, [...args]);
    const asked = registry.requests.length;
    expect(await callOnce(user, 'notes', 'version')).toContain(version);
    expect(registry.requests).toHaveLength(asked);
  }
  const folder = join(user.home, '.mcp-sandboxes');
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('key-of-the'))).toEqual(
    [],
  );
  rmSync(folder, { recursive: true });
  await ok(user, ['check', 'notes']);
});

test('an entry outlives the Codex in the home folder that it was written with', async () => {
  const user = scratch();
  const install = (version: string) => {
    const folder = join(user.codexHome, 'packages', version);
    cpSync(join(codexBinary, '../..'), folder, { recursive: true, filter: (path) => !path.endsWith('voice') });
    return join(folder, 'bin/codex');
  };
  configure(user, { notes: reaching(user) });
  await ok(user, ['sandbox', 'notes', 'on'], { env: { PATCHBAY_CODEX: install('1') } });
  rmSync(join(user.codexHome, 'packages'), { recursive: true });
  expect(await callOnce(user, 'notes', 'variables', { program: install('2') })).toContain('TMPDIR');

  // With no Codex running, the entry finds npm's script on PATH, and fails if there is none.
  rmSync(join(user.codexHome, 'packages'), { recursive: true });
  const { command, args } = parse(user.read()).mcp_servers.notes;
  const start = (PATH: string) => run(user, command, [...args.slice(0, -2), 'sh', '-c', 'ls -a ~'], { env: { PATH } });
  const found = await start(`${modules}/.bin:${process.env.PATH}`);
  expect([found.code, found.stdout.includes('.codex')]).toEqual([0, false]);
  expect(await start('/nowhere')).toMatchObject({ code: 78, stdout: '' });
});
