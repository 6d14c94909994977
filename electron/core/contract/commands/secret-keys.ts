import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { KeyPath, Problem } from '../problem.ts';
import { flag, name, returns, server, writing } from './inputs.ts';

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

const store = z.enum(['keychain', 'dotenv']);
export type ChosenStore = z.infer<typeof store>;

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

export const secretKeysCommands = {
  /** Every key, or those that one server gets. It never makes the keychain ask for its password. */
  'secrets.keys': returns<StoredKey[]>()({ server: z.optional(server) }),
  /** Why a server's key cannot go to the keychain, or null. Without a server, why no key can. */
  'secrets.keychain': returns<Problem | null>()({ server: z.optional(server), name: z.optional(name) }),
  /**
   * Sets or replaces a variable, a header or a key in `args`. Without a store it stays in its own, or else goes to `.env`.
   * With `forAll`, the servers that share the key get the new value too.
   */
  'secrets.set': returns<Outcome>()({
    server,
    name,
    value: z.string(),
    store: z.optional(store),
    forAll: flag,
    ...writing,
  }),
  /** Moves one of a server's keys from wherever it is, or without a name all that can move. */
  'secrets.moveTo': returns<Outcome>()({ server, name: z.optional(name), store, ...writing }),
  /** Takes keys from one server, or from all in view, and deletes the values that nothing else uses. */
  'secrets.remove': returns<Outcome>()({ ids: z.array(z.string()), server: z.optional(server), ...writing }),
};
