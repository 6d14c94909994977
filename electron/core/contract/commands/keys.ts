import * as z from 'zod/mini';
import type { ApiKey } from '../api-keys.ts';
import type { Outcome } from '../outcome.ts';
import { returns, server, settings, writing } from './inputs.ts';

export const keysCommands = {
  /** The literal secrets of one server, or of all. */
  'keys.list': returns<ApiKey[]>()({ server: z.optional(server) }),
  /** The number of literal secrets in settings that are not saved yet. */
  'keys.among': returns<number>()({ settings }),
  /** Moves one of the server's secrets to `.env`, or without a path all that can move. */
  'keys.move': returns<Outcome>()({ server, path: z.optional(z.array(z.string())), ...writing }),
  /** The number of history entries that still hold a value which the server now gets from `.env`. */
  'keys.inHistory': returns<number>()({ server }),
  /** Deletes those entries, and returns their number. */
  'keys.purge': returns<number>()({ server }),
};
