import * as z from 'zod/mini';
import type { FileDiff, HistoryEntry, Outcome } from '../outcome.ts';

import { flag, returns, writing } from './inputs.ts';

export const historyCommands = {
  /** Newest first. */
  'history.list': returns<HistoryEntry[]>()({}),
  'history.diff': returns<FileDiff[]>()({ entry: z.string(), showSecrets: flag }),
  /** Takes back one entry, by default the latest edit that still stands. `values` are purged ones, by their tags. */
  'history.undo': returns<Outcome>()({
    entry: z.optional(z.string()),
    values: z.optional(z.record(z.string(), z.string())),
    ...writing,
  }),
};
