import { expect, test } from 'vitest';
import { codexAuth, setUp } from '../../core/sign-in/signing-in.ts';

test('a sign-in is one that Codex has, is refreshed by Codex, and is removed', async () => {
  const { provider, user, app, signIn } = await setUp({ top: 'mcp_oauth_credentials_store = "file"', keychain: false });
  const status = async () => (await app.ok('servers.check', {})).servers[0].status;
  expect(await status()).toBe('needs-auth');
  await signIn();
  expect(await codexAuth(user)).toEqual({ docs: 'o_auth' });
  expect(await status()).toBe('ready');

  await provider.dropAccessTokens();
  expect(await status()).toBe('ready');
  expect(provider.seen.grants.map(({ type }) => type)).toEqual(['authorization_code', 'refresh_token']);

  await app.ok('sign-in.signOut', { server: 'docs' });
  expect(await codexAuth(user)).toEqual({ docs: 'not_logged_in' });
});
