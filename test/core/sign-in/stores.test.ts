import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sha256 } from '../../../electron/core/features/sign-in/account.ts';
import { withLock } from '../../../electron/core/features/sign-in/lock.ts';
import { openApp } from '../../support/app.ts';
import { codex } from '../../support/codex.ts';
import { startKeychain } from '../../support/keychain.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { codexAuth, filesHolding, setUp, signInWithCodex } from './signing-in.ts';

const docs = { server: 'docs' };
const scopes = ['read', 'write', 'offline_access'];
const keyOf = (url) => `docs|${sha256(`{"type":"http","url":"${url}","headers":{}}`).slice(0, 16)}`;

test('the status tells a stored, damaged and locked item apart', async () => {
  const { provider, user, app, keychain, status, signIn } = await setUp();
  expect(await status()).toEqual({ kind: 'signed-out' });
  await signInWithCodex(user);
  expect(await app.ok('sign-in.status', docs)).toEqual({ kind: 'unasked' });
  const { expiresAt, ...rest } = await status();
  expect(rest).toEqual({ kind: 'signed-in', store: 'keychain', scopes, canMove: false });
  expect(expiresAt - Date.now()).toBeGreaterThan(3_000_000);
  expect((await app.ok('sign-in.status', docs)).kind).toBe('signed-in');

  await keychain.write(keyOf(provider.url), '{"access_token": marked-token');
  expect(await status()).toEqual({
    kind: 'unreadable',
    problem: { code: 'sign-in-damaged', params: {}, severity: 'error' },
  });
  await app.ok('sign-in.signOut', docs);
  expect(await keychain.count()).toBe(0);

  await signIn();
  await keychain.lock();
  expect((await status()).problem.code).toBe('keychain-locked');
  expect((await app.refused('sign-in.signOut', docs)).code).toBe('keychain-locked');
});

test('the status names what Codex uses in place of a sign-in', async () => {
  const url = 'http://127.0.0.1:1/mcp';
  const bearers = Object.fromEntries(
    ['set', 'unset', 'empty'].map((name) => [name, { url, bearer_token_env_var: name }]),
  );
  const user = scratch(
    serversToml({ ...bearers, header: { url, http_headers: { Authorization: 'x' } }, local: fixture() }),
  );
  user.write('.codex/.env', 'set=value\nempty=\n');
  const app = openApp(user);
  for (const server of Object.keys(bearers))
    expect(await app.ok('sign-in.status', { server })).toEqual({ kind: 'bearer', variable: server, state: server });
  expect(await app.ok('sign-in.status', { server: 'header' })).toEqual({ kind: 'header' });
  expect(await app.ok('sign-in.status', { server: 'local' })).toEqual({ kind: 'not-applicable' });
});

test('Codex waits for the lock that Patchbay holds', async () => {
  const { provider, user, keychain, signIn } = await setUp();
  await signIn();
  let signedOut: Promise<unknown>;
  await withLock(user.codexHome, sha256(keyOf(provider.url)), async () => {
    signedOut = codex(user, ['mcp', 'logout', 'docs']);
    expect(await Promise.race([signedOut, sleep(1000, 'waiting')])).toBe('waiting');
    expect(await keychain.count()).toBe(1);
  });
  expect(await signedOut).toMatchObject({ code: 0 });
  expect(await keychain.count()).toBe(0);
});

test('a sign-in moves from the plain file into the keychain, and only if Codex takes it', async () => {
  const { provider, user, app: withoutKeychain, configure } = await setUp({ keychain: false });
  configure(serversToml({ docs: { url: provider.url }, other: { url: provider.url } }));
  const file = join(user.codexHome, '.credentials.json');
  await signInWithCodex(user, 'docs');
  await signInWithCodex(user, 'other');
  const before = user.read(file);
  expect(await withoutKeychain.ok('sign-in.status', docs)).toMatchObject({ store: 'file', canMove: true });
  expect((await withoutKeychain.refused('sign-in.moveToKeychain', docs)).code).toBe('keychain-missing');

  const keychain = await startKeychain(user);
  const failing = openApp(user, { env: { PATCHBAY_CODEX: user.write('codex', '#!/bin/sh\nexit 1\n', 0o755) } });
  expect((await failing.refused('sign-in.moveToKeychain', docs)).code).toBe('sign-in-not-moved');
  expect([user.read(file), await keychain.count()]).toEqual([before, 0]);

  const { status } = await openApp(user).ok('sign-in.moveToKeychain', docs);
  expect(status).toMatchObject({ kind: 'signed-in', store: 'keychain', scopes });
  expect(filesHolding(provider.seen.tokens.slice(0, 2), user.root)).toEqual([]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await codexAuth(user)).toEqual({ docs: 'o_auth', other: 'o_auth' });

  // Codex’s own logout fails here, and leaves the entry.
  await withoutKeychain.ok('sign-in.signOut', { server: 'other' });
  expect(existsSync(file)).toBe(false);
});

test('a configured store is the only one that is used', async () => {
  const { user, app, keychain, signIn, status, configure } = await setUp({
    top: 'mcp_oauth_credentials_store = "file"',
  });
  expect((await signIn()).status).toMatchObject({ store: 'file', canMove: false });
  expect(await keychain.count()).toBe(0);
  expect((await app.refused('sign-in.moveToKeychain', docs)).code).toBe('sign-in-stays-in-file');
  const file = user.write('.codex/.credentials.json', '{"docs": marked-token');
  expect((await status()).problem).toMatchObject({ code: 'sign-in-file-damaged', params: { file } });

  configure(user.read().replace('"file"', '"keyring"'));
  expect(await status()).toEqual({ kind: 'signed-out' });
  await keychain.lock();
  expect((await app.refused('sign-in.begin', { ...docs, useFile: true })).params.canUseFile).toBe(false);

  configure(user.read().replace('"keyring"', '"disabled"'));
  expect((await app.refused('sign-in.begin', docs)).code).toBe('sign-ins-disabled');
});

test('the encrypted file is opened only on demand', async () => {
  const { app, keychain, signIn, status } = await setUp({ top: 'features.secret_auth_storage = true' });
  expect((await signIn()).status).toEqual({ kind: 'encrypted' });
  expect(await keychain.count()).toBe(0);
  expect(await app.ok('sign-in.status', docs)).toEqual({ kind: 'encrypted' });
  expect(await status()).toMatchObject({ kind: 'signed-in', store: 'encrypted', scopes });
  expect((await app.ok('sign-in.status', docs)).kind).toBe('signed-in');
});
