import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Audit, Concern } from '../safety.ts';
import { returns, scoped, server, tool } from './inputs.ts';

export const safetyCommands = {
  /** Starts no server. */
  'safety.audit': returns<Audit>()({}),
  /** Of the servers that are on, those worth a look. */
  'safety.concerns': returns<Concern[]>()({}),
  /** Makes tools of any servers ask first, or turns them off, in one edit. */
  'safety.restrict': returns<Outcome>()({
    tools: z.array(z.strictObject({ server, tool })).check(z.minLength(1)),
    to: z.enum(['ask', 'off']),
    ...scoped,
  }),
};
