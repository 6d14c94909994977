import { describeProblem, type Tone } from './describe.ts';
import { t } from './messages/index.ts';
import type { Problem } from './problem.ts';

export type TokenStore = 'keychain' | 'file' | 'encrypted';

/** A sign-in that Codex has stored. Nothing of its tokens is here. */
type StoredSignIn = {
  /** `refused`: the provider turned down its refresh. `expired`: there is nothing to refresh it with. */
  readonly kind: 'signed-in' | 'refreshable' | 'refused' | 'expired';
  readonly store: TokenStore;
  readonly scopes: readonly string[];
  /** In epoch milliseconds. */
  readonly expiresAt: number | null;
  /** It is in the plain file, and Codex would also read it from the keychain. */
  readonly canMove: boolean;
};

export type SignInStatus =
  | StoredSignIn
  | { readonly kind: 'signed-out' }
  /** The keychain is locked or missing, or the item is damaged. */
  | { readonly kind: 'unreadable'; readonly problem: Problem }
  /** Nothing suggests that the server uses OAuth, so the keychain was left alone. */
  | { readonly kind: 'unasked' }
  /** Any sign-in is in the encrypted file, which was not opened. */
  | { readonly kind: 'encrypted' }
  | { readonly kind: 'bearer'; readonly variable: string; readonly state: 'set' | 'unset' | 'empty' }
  | { readonly kind: 'header' }
  | { readonly kind: 'not-applicable' };

/** Where a provider sends the browser back to. Without a fixed port, the address has none and each attempt picks one. */
export type Callback = { readonly address: string; readonly hasFixedPort: boolean };

/** What signing in, signing out or moving a sign-in left, and whether Codex's daemon knows. */
export type SignInChange = {
  readonly status: SignInStatus;
  readonly delivery: 'reloaded' | 'no-daemon' | 'reload-failed';
};

export type SignInEvent = Pick<SignInChange, 'delivery'> & {
  readonly type: 'sign-in';
  readonly server: string;
  readonly done: 'sign-in' | 'sign-out' | 'move';
};

/** What an open Codex makes of the change. One outside the daemon keeps the token that it has read. */
export function describeSignInDelivery({ done, delivery }: Pick<SignInEvent, 'done' | 'delivery'>): string {
  return t(done === 'sign-out' ? `sign-in.after-sign-out.${delivery}` : `sign-in.delivery.${delivery}`);
}

/** Whether there may be something to sign out of. */
export function mayBeStored(status: SignInStatus): boolean {
  return 'store' in status || status.kind === 'unreadable' || status.kind === 'encrypted';
}

/** The state in a few words, and then what is known of it. */
export function describeSignIn(status: SignInStatus): { text: string; details: string[]; tone: Tone } {
  switch (status.kind) {
    case 'bearer':
      return {
        text: t(`sign-in.bearer.${status.state}`, status),
        details: [],
        tone: status.state === 'set' ? 'good' : 'bad',
      };
    case 'unreadable':
      return { text: describeProblem(status.problem), details: [], tone: 'warning' };
    case 'signed-in':
    case 'refreshable':
    case 'refused':
    case 'expired': {
      const { kind, store, scopes, expiresAt } = status;
      const details = [
        ...(scopes.length > 0 ? [t('sign-in.scopes', { scopes: scopes.join(', ') })] : []),
        ...(kind === 'signed-in' && expiresAt !== null ? [t('sign-in.expires', { at: expiresAt })] : []),
        t(`sign-in.store.${store}`),
      ];
      return {
        text: t(`sign-in.status.${kind}`),
        details,
        tone: kind === 'refused' || kind === 'expired' ? 'warning' : 'good',
      };
    }
    default:
      return { text: t(`sign-in.status.${status.kind}`), details: [], tone: 'neutral' };
  }
}
