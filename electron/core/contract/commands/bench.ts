import * as z from 'zod/mini';
import type { CallReport } from '../bench.ts';
import type { LogLine } from '../server-status.ts';
import { returns, server, tool } from './inputs.ts';

export const benchCommands = {
  'bench.call': returns<CallReport>()({ server, tool, args: z.record(z.string(), z.unknown()) }),
  /** The kept lines whose id is above `after`. */
  'bench.log': returns<LogLine[]>()({ server, after: z.optional(z.number()) }),
};
