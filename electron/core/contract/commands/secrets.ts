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

export const secretsCommands = {
  /** The literal secrets of one server, or of all. */
  'secrets.list': returns<ApiKey[]>()({ server: z.optional(server) }),
  /** The number of literal secrets in settings that are not saved yet. */
  'secrets.among': returns<number>()({ settings }),
  /** Moves one of the server's secrets to `.env`, or without a path all that can move. */
  'secrets.move': returns<Outcome>()({ server, path: z.optional(z.array(z.string())), ...writing }),
  /** The number of history entries that still hold a value which the server now gets from `.env`. */
  'secrets.inHistory': returns<number>()({ server }),
  /** Deletes those entries, and returns their number. */
  'secrets.purge': returns<number>()({ server }),
};
