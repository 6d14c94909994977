import { toNamespacedPath } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../../electron/core/features/sign-in/account.ts';
import { askKeychain } from '../../../electron/core/features/sign-in/keychain.ts';
import { codexAuth, setUp } from '../../core/sign-in/signing-in.ts';

test('by default a sign-in goes to Codex’s encrypted file, which Patchbay opens', { timeout: 300_000 }, async () => {
  const { user, app, signIn, status } = await setUp({ keychain: false });
  const account = `secrets|${sha256(toNamespacedPath(user.codexHome)).slice(0, 16)}`;
  onTestFinished(() => askKeychain(user.env, { action: 'delete', service: 'codex', account }));
  await signIn();
  expect(await codexAuth(user)).toEqual({ docs: 'o_auth' });
  expect(await status()).toMatchObject({ kind: 'signed-in', store: 'encrypted' });
  expect((await app.ok('servers.check', {})).servers).toMatchObject([{ status: 'ready' }]);
});
