import type { KeyPath, Problem } from './problem.ts';

/** Where a key's value lives. `environment` is the one that Codex is started in. */
type KeyStore = 'keychain' | 'dotenv' | 'environment' | 'config';

/** A server that gets a key. `name` is what the commands below call it for this server. */
export type KeyUser = { readonly server: string; readonly name: string; readonly path: KeyPath };

/** A key, without its value. One that has no users and is not `usedElsewhere` is left over. */
export type StoredKey = {
  readonly id: string;
  readonly name: string;
  readonly store: KeyStore;
  /** The config file that spells it out. */
  readonly file?: string;
  readonly users: readonly KeyUser[];
  /** Codex itself, or a server that is not in view, gets it too. */
  readonly usedElsewhere: boolean;
  /** Why its users would not get it now. */
  readonly problem?: Problem;
};

/** The name under which a remote server gets its access token. */
export const ACCESS_TOKEN = 'Authorization';

export type ChosenStore = Extract<KeyStore, 'keychain' | 'dotenv'>;

/** The keys in the keychain and in `.env` that nothing would use once the server is gone. */
export function ownedBy(keys: readonly StoredKey[], server: string): StoredKey[] {
  return keys.filter(
    ({ store, users, usedElsewhere }) =>
      (store === 'keychain' || store === 'dotenv') &&
      !usedElsewhere &&
      users.length > 0 &&
      users.every((user) => user.server === server),
  );
}

export function isLeftOver({ users, usedElsewhere }: StoredKey): boolean {
  return users.length === 0 && !usedElsewhere;
}
