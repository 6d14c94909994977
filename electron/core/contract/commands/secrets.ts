import * as z from 'zod/mini';
import type { StoredKey } from '../api-keys.ts';
import type { Outcome } from '../outcome.ts';
import type { KeyPath, Problem } from '../problem.ts';
import type { LayerRef } from '../snapshot.ts';
import { flag, name, returns, server, settings, writing } from './inputs.ts';

const store = z.enum(['keychain', 'dotenv']);

export const apiKeyCommands = {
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

/** A literal secret in a config file. It never holds the secret itself. */
export type ApiKey = {
  readonly server: string;
  /** Within the server's table. */
  readonly path: KeyPath;
  readonly layer: LayerRef;
  /** The variable that it would become in `.env`, or why it cannot move there. */
  readonly move: { readonly variable: string } | { readonly obstacle: Problem };
};

/** What a purge did, or would do. */
export type Purged = {
  /** The entries of history that held a secret. */
  readonly entries: number;
  /** Last good copies, logs and what is remembered of servers. */
  readonly otherFiles: number;
  /** The secrets that are neither in the config nor in `.env` any more. */
  readonly lastCopies: number;
  /** The secrets that stay, because a config file still holds them. */
  readonly inConfig: number;
};

export const secretsCommands = {
  /** The literal secrets of one server, or of all. */
  'secrets.list': returns<ApiKey[]>()({ server: z.optional(server) }),
  /** The number of literal secrets in settings that are not saved yet. */
  'secrets.among': returns<number>()({ settings }),
  /** Moves one of the server's secrets to `.env`, or without a path all that can move. */
  'secrets.move': returns<Outcome>()({ server, path: z.optional(z.array(z.string())), ...writing }),
  /** Takes the secrets that a server has had out of Patchbay's folder, also if it is gone. Every entry stays. */
  'secrets.purge': returns<Purged>()({ server, ...writing }),
};
