import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Proposal, Reach } from '../sandbox.ts';
import { flag, returns, server, writing } from './inputs.ts';

const words = z.readonly(z.array(z.string()));
const access = z.strictObject({ read: words, write: words, network: z.union([z.enum(['off', 'on']), words]) });

export const sandboxCommands = {
  /** Without a server, for all of them. It starts no server, only a probe in each sandbox. */
  'sandbox.reach': returns<Reach[]>()({ server: z.optional(server) }),
  'sandbox.propose': returns<Proposal>()({ server }),
  /**
   * Without `access`, as proposed. Unless it is a dry run, the sandbox is probed and the server is tried in it first.
   * With `anyway` it is saved even if the server offers other tools there.
   */
  'sandbox.on': returns<Outcome>()({ server, access: z.optional(access), anyway: flag, ...writing }),
  /** Keeps a `sandbox.on` that is under way from saving. */
  'sandbox.cancel': returns<void>()({ server }),
  'sandbox.off': returns<Outcome>()({ server, ...writing }),
};
