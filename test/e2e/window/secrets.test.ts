import { expect, test } from 'vitest';
import { codexAuth, filesHolding, signInWithCodex } from '../../core/sign-in/signing-in.ts';
import { codexBinary } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { startKeychain } from '../../support/keychain.ts';
import { startProvider } from '../../support/provider.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';

test('a sign-in moves to the keychain, and a secret to .env and then out of history', async () => {
  const provider = await startProvider();
  const user = scratch(
    serversToml({ docs: { url: provider.url }, kit: { ...fixture(), env: { API_KEY: 'hunter2hunter2' } } }),
  );
  // There is no keychain yet, so Codex keeps the tokens in its plain file.
  await signInWithCodex(user);
  expect(filesHolding(provider.seen.tokens, user.codexHome)).toHaveLength(1);
  const keychain = await startKeychain(user);
  const { page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const { button } = frameOf(page);

  const signIn = page.getByRole('region', { name: 'Sign-in', exact: true });
  await signIn.getByText('In Codex’s plain file').waitFor();
  await button('Move to keychain').click();
  await signIn.getByText('In the keychain').waitFor();
  await button('Move to keychain').waitFor({ state: 'detached' });
  await expect.poll(() => filesHolding(provider.seen.tokens, user.codexHome)).toEqual([]);
  expect(await keychain.count()).toBe(1);
  expect(await codexAuth(user)).toMatchObject({ docs: 'o_auth' });

  await page.getByRole('button', { name: /^kit/ }).click();
  await page.getByRole('heading', { name: 'kit' }).waitFor();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await button('Move: API_KEY').click();
  await page.getByRole('radio', { name: /^Codex’s .env file/ }).click();
  await button('Move').click();
  const inHistory = page.getByRole('region', { name: 'History still holds a secret' });
  await inHistory.getByText('1 entry still holds a secret').waitFor();
  await button('Purge from history').click();
  await inHistory.waitFor({ state: 'detached' });
  await button('History').click();
  await page.getByRole('dialog').getByRole('heading', { name: 'Moved env.API_KEY of kit to .env' }).waitFor();
  expect(user.read('.codex/.env')).toContain('hunter2hunter2');
  expect(user.read()).not.toContain('hunter2');
});
