import { isDeepStrictEqual } from 'node:util';
import { problemOf, refuse } from '../../contract/problem.ts';
import type { Account } from './account.ts';
import { connectThroughCodex, signOutThroughCodex } from './delegate.ts';
import { withSignInLock } from './lock.ts';
import { readStore, storesOf, writeStore } from './stores.ts';

/** Removes the plain copy only after Codex has read the one in the keychain. */
export async function moveToKeychain(account: Account): Promise<void> {
  const { name: server } = account.server;
  if (!(await readStore(account, 'file'))) refuse('sign-in-not-in-file', { server });
  if (account.storeSetting === 'file') refuse('sign-in-stays-in-file');
  if (account.storeSetting === 'disabled') refuse('sign-ins-disabled');
  if (account.safeStore === 'encrypted') refuse('sign-in-encrypted', { server });
  if (!(await account.workspace.codex())) refuse('sign-in-needs-codex');

  const copied = await withSignInLock(account, async () => {
    // Codex prefers the keychain, so an item that is there already is the sign-in in use.
    if (await readStore(account, 'keychain')) return null;
    await writeStore(account, 'keychain', await readStore(account, 'file'));
    return readStore(account, 'keychain');
  });
  const answer = await connectThroughCodex(account, 'keychain').catch(() => null);
  await withSignInLock(account, async () => {
    const now = await readStore(account, 'keychain');
    const wasRefreshed = copied && now && !isDeepStrictEqual(now, copied);
    if (answer?.authStatus === 'oAuth' || wasRefreshed) return writeStore(account, 'file', null);
    if (copied) await writeStore(account, 'keychain', null);
    refuse('sign-in-not-moved');
  });
}

/** Store by store, since under `auto` a Codex that finds no keychain gives up and leaves the plain copy. */
export async function signOut(account: Account): Promise<void> {
  for (const store of storesOf(account).reverse()) {
    const holdsSignIn =
      store === 'encrypted' ||
      (await readStore(account, store).catch((error) => {
        const { code } = problemOf(error);
        if (code === 'sign-in-damaged') return true;
        if (code === 'keychain-missing' && account.storeSetting === 'auto') return false;
        throw error;
      }));
    if (holdsSignIn) await signOutThroughCodex(account, store);
  }
}
