import { problemOf } from '../../contract/problem.ts';
import type { SignInStatus } from '../../contract/sign-in.ts';
import type { Account } from './account.ts';
import { noteSignIn, wasRefused } from './known.ts';
import { needsDecrypting, readSignIn, type Stored } from './stores.ts';
import { canRefresh, hasExpired } from './tokens.ts';

function describeStored(account: Account, { store, tokens }: Stored): SignInStatus {
  const afterExpiry = canRefresh(account, tokens) ? 'refreshable' : 'expired';
  return {
    kind: wasRefused(account, tokens) ? 'refused' : hasExpired(tokens) ? afterExpiry : 'signed-in',
    store,
    scopes: tokens.scopes,
    expiresAt: tokens.expires_at ?? null,
    canMove: store === 'file' && account.storeSetting === 'auto' && account.safeStore === 'keychain',
  };
}

/** What Codex's stores hold. It contacts no server. */
export async function statusOf(account: Account, { mayDecrypt }: { mayDecrypt: boolean }): Promise<SignInStatus> {
  try {
    if (!mayDecrypt && (await needsDecrypting(account))) return { kind: 'encrypted' };
    const stored = await readSignIn(account);
    if (!stored) return { kind: 'signed-out' };
    noteSignIn(account);
    return describeStored(account, stored);
  } catch (error) {
    return { kind: 'unreadable', problem: problemOf(error) };
  }
}
