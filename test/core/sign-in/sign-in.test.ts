import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startHttpFixture } from '../../fixtures/servers/http.js';
import { openApp } from '../../support/app.ts';
import { startBus, startKeychain } from '../../support/keychain.ts';
import { closedPort } from '../../support/ports.ts';
import { processesOf } from '../../support/processes.ts';
import { authorize, browse, CODEX_DOCUMENT, registered, startProvider } from '../../support/provider.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { codexAuth, filesHolding, setUp } from './signing-in.ts';

const docs = { server: 'docs' };

async function listen() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => void listener.close());
  return listener.address().port;
}

test('each way to register a client ends in a sign-in that Codex has', async () => {
  const { provider, user, app, signIn, keychain, configure } = await setUp();
  const withDocuments = await startProvider({ registration: 'document' });
  const closed = await startProvider({ registration: 'none' });
  const port = await closedPort();
  const servers = {
    dynamic: { url: provider.url, scopes: ['read'] },
    document: { url: withDocuments.url },
    public: { url: closed.url, oauth: { client_id: 'public' } },
    secret: { url: closed.url, oauth: { client_id: 'secret', client_secret: 'hush', callback_port: port } },
  };
  configure(serversToml(servers));

  expect(await app.ok('sign-in.callback', { server: 'dynamic' })).toBeNull();
  const anyPort = await app.ok('sign-in.callback', { server: 'public' });
  const fixedPort = await app.ok('sign-in.callback', { server: 'secret' });
  expect(anyPort).toEqual({
    address: expect.stringMatching(/^http:..127.0.0.1.callback.[\w-]{12}$/),
    hasFixedPort: false,
  });
  expect(fixedPort).toEqual({ address: anyPort.address.replace('.1/', `.1:${port}/`), hasFixedPort: true });
  await closed.register(registered('public', anyPort.address));
  await closed.register(registered('secret', fixedPort.address, 'hush'));

  expect((await signIn({}, 'dynamic')).status).toMatchObject({
    kind: 'signed-in',
    store: 'keychain',
    scopes: ['read', 'offline_access'],
  });
  expect((await signIn({ scopes: ['write'] }, 'document')).status.scopes).toEqual(['write', 'offline_access']);
  await signIn({}, 'public');
  await signIn({}, 'secret');
  expect([...withDocuments.seen.grants, ...closed.seen.grants].map(({ client }) => client)).toEqual([
    CODEX_DOCUMENT,
    'public',
    'secret',
  ]);
  expect(await codexAuth(user)).toEqual({ dynamic: 'o_auth', document: 'o_auth', public: 'o_auth', secret: 'o_auth' });
  expect(await keychain.count()).toBe(4);
  expect(
    filesHolding(
      [provider, withDocuments, closed].flatMap(({ seen }) => seen.tokens),
      user.root,
    ),
  ).toEqual([]);
});

test('each failure has its own problem, and the earlier sign-in survives', async () => {
  const { provider, user, app, signIn, status, configure } = await setUp();
  const { status: before } = await signIn();
  const begin = async (wishes = {}) => (await app.ok('sign-in.begin', { ...docs, ...wishes })).link;
  const ending = async () => (await app.refused('sign-in.wait', docs)).code;

  provider.settings.consents = false;
  await browse(await begin());
  expect(await ending()).toBe('sign-in-denied');
  provider.settings.consents = true;

  const forged = await authorize(await begin());
  forged.searchParams.set('iss', 'http://127.0.0.1:1');
  await fetch(forged);
  expect(await ending()).toBe('sign-in-bad-callback');

  await begin({ timeoutSec: 1 });
  expect(await ending()).toBe('sign-in-timeout');

  await begin();
  await app.ok('sign-in.cancel', docs);
  expect(await ending()).toBe('sign-in-cancelled');
  expect(processesOf(user).filter(({ command }) => command.includes('app-server'))).toEqual([]);

  const port = await listen();
  const plain = await startHttpFixture();
  onTestFinished(plain.close);
  const servers = {
    docs: { url: provider.url, oauth: { callback_port: port } },
    closed: { url: (await startProvider({ registration: 'none' })).url },
    plain: { url: `${plain.origin}/mcp` },
    local: fixture(),
  };
  configure(serversToml(servers));
  expect(await app.refused('sign-in.begin', docs)).toMatchObject({ code: 'sign-in-port-taken', params: { port } });
  expect((await app.refused('sign-in.begin', { server: 'closed' })).code).toBe('sign-in-no-registration');
  expect((await app.ok('sign-in.callback', { server: 'closed', always: true })).address).toContain('/callback/');
  expect((await app.refused('sign-in.begin', { server: 'plain' })).message).toContain('offers no sign-in');
  expect((await app.refused('sign-in.begin', { server: 'local' })).code).toBe('sign-in-not-used');

  const withoutCodex = openApp(user, { env: { PATCHBAY_CODEX: join(user.home, 'none') } });
  expect((await withoutCodex.refused('sign-in.begin', docs)).code).toBe('sign-in-needs-codex');
  expect(await withoutCodex.ok('sign-in.status', docs)).toEqual(before);
  expect(await status()).toEqual(before);
});

test('a provider’s error is said once, in plain words, and only its own description is quoted', async () => {
  const { app, configure } = await setUp();
  async function answer(query: object) {
    const callback = await authorize((await app.ok('sign-in.begin', docs)).link);
    callback.searchParams.delete('code');
    for (const [name, value] of Object.entries(query)) callback.searchParams.set(name, value);
    await fetch(callback);
    const { code, message, evidence } = await app.refused('sign-in.wait', docs);
    expect(code).toBe('sign-in-failed');
    return [message, evidence?.excerpt];
  }
  expect(await answer({ error: 'invalid_scope', error_description: 'no such thing' })).toEqual([
    'The provider does not grant the permissions that were asked for. Check “Permissions” in the server’s Settings.',
    'no such thing',
  ]);
  expect(await answer({ error: 'over_quota', error_description: 'too many' })).toEqual([
    'Codex reports: OAuth provider returned `over_quota`: too many',
    undefined,
  ]);

  configure(serversToml({ docs: { url: `http://127.0.0.1:${await closedPort()}/mcp` } }));
  expect(await app.refused('sign-in.begin', docs)).toMatchObject({
    code: 'sign-in-no-provider',
    message: 'The provider cannot be reached. Check your connection and the server’s address.',
  });
});

test('a pasted address is forwarded only to this attempt’s callback', async () => {
  const port = await closedPort();
  const oauth = { client_id: 'proxied', callback_url: 'https://proxy.test/back', callback_port: port };
  const { provider, app } = await setUp({ settings: { oauth } });
  await provider.register(registered('proxied', oauth.callback_url));
  const earlier = await authorize((await app.ok('sign-in.begin', docs)).link);
  const { href, search } = await authorize((await app.ok('sign-in.begin', docs)).link);

  for (const address of ['words', `${provider.url}${search}`, `https://proxy.test/other${search}`])
    expect((await app.refused('sign-in.paste', { ...docs, address })).code).toBe('callback-foreign');
  expect((await app.refused('sign-in.paste', { ...docs, address: earlier.href })).code).toBe('callback-stale');
  expect(provider.seen.requests.filter(({ path }) => path.includes('code='))).toEqual([]);
  await app.ok('sign-in.paste', { ...docs, address: ` ${href}\n` });
  expect((await app.ok('sign-in.wait', docs)).status.kind).toBe('signed-in');
});

test('with the keychain absent or locked, no token reaches the disk unless the user chooses the file', async () => {
  const { provider, user, app: withoutBus } = await setUp({ keychain: false });
  const stops = async (app, reason) =>
    expect((await app.refused('sign-in.begin', docs)).message).toMatch(new RegExp(`^${reason}.*unencrypted in .*json`));
  await stops(withoutBus, 'No keychain');
  await startBus(user);
  const app = openApp(user);
  await stops(app, 'No keychain');

  // Locked after the probe, which is when Codex by itself would fall back to the file.
  const keychain = await startKeychain(user);
  const { link } = await app.ok('sign-in.begin', docs);
  await keychain.lock();
  await browse(link);
  expect(await app.refused('sign-in.wait', docs)).toMatchObject({
    code: 'sign-in-failed',
    params: { reason: 'keychain' },
  });
  await stops(app, 'The keychain is locked');
  expect(provider.seen.tokens).toHaveLength(2);
  expect(filesHolding(provider.seen.tokens, user.root)).toEqual([]);

  await browse((await app.ok('sign-in.begin', { ...docs, useFile: true })).link);
  expect((await app.ok('sign-in.wait', docs)).status).toMatchObject({ store: 'file', canMove: true });
  expect(filesHolding(provider.seen.tokens, user.root)).toEqual([join(user.codexHome, '.credentials.json')]);
});

test('a project’s server is signed in to with no secret on a command line', async () => {
  const { provider, user } = await setUp();
  const servers = {
    'in.project': { url: provider.url, http_headers: { 'X-Team': 'blue-team' }, oauth_resource: provider.url },
    secret: { url: provider.url, oauth: { client_id: 'id', client_secret: 'hush' } },
  };
  user.write('site/.codex/config.toml', serversToml(servers));
  const project = join(user.home, 'site');
  user.write(user.configFile, `[projects."${project}"]\ntrust_level = "trusted"\n`);
  const app = openApp(user, { project });
  const server = 'in.project';

  const { link } = await app.ok('sign-in.begin', { server });
  const [{ command }] = processesOf(user).filter(({ command }) => command.includes('app-server'));
  expect(command).not.toContain('blue-team');
  expect(provider.seen.requests[0].headers['x-team']).toBe('blue-team');
  await browse(link);
  await app.ok('sign-in.wait', { server });
  expect((await codexAuth(user, { cwd: project }))[server]).toBe('o_auth');
  expect((await app.ok('sign-in.signOut', { server })).status.kind).toBe('signed-out');
  expect((await app.refused('sign-in.begin', { server: 'secret' })).code).toBe('sign-in-secret-exposed');
});
