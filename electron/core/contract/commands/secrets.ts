import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { KeyPath, Problem } from '../problem.ts';
import type { LayerRef } from '../snapshot.ts';
import { returns, server, settings, writing } from './inputs.ts';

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
