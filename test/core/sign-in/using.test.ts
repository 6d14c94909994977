import { expect, onTestFinished, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { startMockModel } from '../../support/mock-model.ts';
import { serversToml } from '../../support/servers.ts';
import { codexAuth, setUp, signInWithCodex } from './signing-in.ts';

const docs = { server: 'docs' };
const args = { message: 'hello' };
const said = { content: [{ type: 'text', text: 'hello' }] };
const check = async (app) => (await app.ok('servers.check')).servers[0];
async function echo(app) {
  await app.ok('test-calls.run', { run: 'echo', ...docs, order: { kind: 'tool', name: 'echo', args } });
  return app.ok('test-calls.whole', { run: 'echo' });
}
const refreshes = ({ seen }) => seen.grants.filter(({ type }) => type !== 'authorization_code');

test('a sign-in made with Codex serves checks and calls, and is refreshed until the provider refuses', async () => {
  const { provider, user, app, status, signIn } = await setUp();
  expect(await check(app)).toMatchObject({ status: 'needs-auth', problems: [{ code: 'sign-in-needed' }] });
  expect(await app.ok('sign-in.status', docs)).toEqual({ kind: 'signed-out' });
  await signInWithCodex(user);
  expect((await echo(app)).result).toEqual(said);
  expect(refreshes(provider)).toEqual([]);

  await provider.dropAccessTokens();
  expect((await echo(app)).result).toEqual(said);
  expect(refreshes(provider)).toMatchObject([{ type: 'refresh_token' }]);

  await provider.dropAccessTokens();
  provider.settings.answersTokenRequests = false;
  expect(await check(app)).toMatchObject({
    status: 'failed',
    problems: [{ code: 'refresh-failed', params: { reason: 'down' } }],
  });
  provider.settings.answersTokenRequests = true;
  const withoutCodex = openApp(user, { env: { PATCHBAY_CODEX: `${user.home}/none` } });
  expect(await check(withoutCodex)).toMatchObject({ status: 'unchecked', problems: [{ code: 'sign-in-needs-codex' }] });

  await provider.revoke();
  expect(await check(app)).toMatchObject({ status: 'needs-auth', problems: [{ code: 'sign-in-refused' }] });
  expect([(await status()).kind, await codexAuth(user)]).toEqual(['refused', { docs: 'o_auth' }]);
  expect((await signIn()).status.kind).toBe('signed-in');
  expect((await check(withoutCodex)).status).toBe('ready');
});

test('Patchbay and three Codex processes cross an expiry with one refresh', async () => {
  const { provider, user, app, status, signIn, configure } = await setUp();
  const model = await startMockModel();
  onTestFinished(model.close);
  configure([...model.args.filter((arg) => arg !== '-c'), user.read()].join('\n'));
  provider.settings.lifetime = 1;
  await signIn();
  provider.settings.lifetime = 3600;
  const codexes = await Promise.all([1, 2, 3].map(() => startAppServer(user)));
  onTestFinished(() => Promise.all(codexes.map(({ close }) => close())));
  await expect.poll(async () => (await status()).kind).toBe('refreshable');

  const threads = new Map();
  async function callThrough(codex) {
    if (!threads.has(codex)) threads.set(codex, await codex.request('thread/start', { ephemeral: true }));
    const threadId = threads.get(codex).result.thread.id;
    return codex.request('mcpServer/tool/call', { threadId, ...docs, tool: 'echo', arguments: args });
  }
  const everyoneCalls = () => Promise.all([echo(app), ...codexes.map(callThrough)]);
  expect(await everyoneCalls()).toMatchObject(Array(4).fill({ result: said }));
  expect(refreshes(provider)).toMatchObject([{ type: 'refresh_token' }]);

  // This time each of them holds the old token in memory.
  await provider.dropAccessTokens();
  expect(await everyoneCalls()).toMatchObject(Array(4).fill({ result: said }));
  expect(refreshes(provider).filter(({ error }) => error)).toEqual([]);
  expect((await status()).kind).toBe('signed-in');
});

test('a server that needs no sign-in costs no question to the keychain', async () => {
  const { provider, user, app, configure, keychain } = await setUp();
  configure(serversToml({ docs: { url: `${provider.origin}/open` }, other: { url: provider.url } }));
  const questions = await keychain.watch();
  await echo(app);
  expect(await app.ok('sign-in.status', docs)).toEqual({ kind: 'unasked' });
  await app.ok('definitions.rename', { ...docs, name: 'open' });
  expect((await patchbay(user, ['remove', 'open'])).code).toBe(0);

  await check(app);
  await expect.poll(questions).toContain('other|');
  expect(questions()).not.toMatch(/docs\||open\|/);
});

test('a sign-in follows a new name but not a new address, and can go with its server', async () => {
  const { provider, user, app, signIn, keychain, configure } = await setUp();
  await signIn();
  expect((await app.refused('definitions.rename', { ...docs, name: 'not valid' })).code).toBeDefined();
  expect([await codexAuth(user), await keychain.count()]).toEqual([{ docs: 'o_auth' }, 1]);
  await app.ok('definitions.rename', { ...docs, name: 'local:docs' });
  expect([await codexAuth(user), await keychain.count()]).toEqual([{ 'local:docs': 'o_auth' }, 1]);
  await app.ok('history.undo');
  expect([await codexAuth(user), await keychain.count()]).toEqual([{ docs: 'o_auth' }, 1]);
  await app.ok('definitions.rename', { ...docs, name: 'local:docs' });
  await provider.dropAccessTokens();
  expect((await check(app)).status).toBe('ready');

  const config = user.read();
  await app.ok('settings.change', {
    server: 'local:docs',
    changes: [{ path: ['url'], value: `${provider.url}/moved` }],
  });
  expect((await check(app)).status).toBe('needs-auth');
  expect(provider.seen.requests.filter(({ path }) => path === '/mcp/moved')).toMatchObject([{ token: undefined }]);

  configure(config);
  expect((await patchbay(user, ['remove', 'local:docs'])).stderr).toContain('--sign-out');
  expect(await keychain.count()).toBe(1);
  configure(config);
  await patchbay(user, ['remove', 'local:docs', '--sign-out']);
  expect([user.read().trim(), await keychain.count()]).toEqual(['', 0]);
});

test('a rename carries a sign-in in the plain file, and says when a locked keychain keeps one back', async () => {
  const { user, app, signIn, keychain } = await setUp();
  await signIn({ useFile: true });
  await app.ok('definitions.rename', { ...docs, name: 'local:docs' });
  expect(await codexAuth(user)).toEqual({ 'local:docs': 'o_auth' });
  expect(Object.keys(JSON.parse(user.read('.codex/.credentials.json')))).toHaveLength(1);

  await signIn({}, 'local:docs');
  await keychain.lock();
  expect(await check(app)).toMatchObject({ status: 'needs-auth', problems: [{ code: 'keychain-locked' }] });
  const { notes } = await app.ok('definitions.rename', { server: 'local:docs', name: 'docs' });
  expect(notes).toMatchObject([{ code: 'sign-in-not-carried' }]);
});

test('signing in and out reaches the running Codex', async () => {
  const { user, app, signIn } = await setUp();
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const thread = await daemon.openThread();
  const call = () => thread.call('docs', 'echo', args);
  await expect(call()).rejects.toThrow();
  expect((await signIn()).delivery).toBe('reloaded');
  expect(await call()).toMatchObject(said);
  expect(await app.ok('sign-in.signOut', docs)).toEqual({ status: { kind: 'signed-out' }, delivery: 'reloaded' });
  await expect(call()).rejects.toThrow();
});
