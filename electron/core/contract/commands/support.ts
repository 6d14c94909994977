import * as z from 'zod/mini';
import { returns } from './inputs.ts';

export const supportCommands = {
  /** Versions, the set-up in outline and the end of the log, as text for a bug report. Secrets are masked. */
  'support.diagnostics': returns<string>()({}),
  /** Enters a fault of the page in the log. `detail` is its stack trace. */
  'support.logFault': returns<void>()({ detail: z.string() }),
};
