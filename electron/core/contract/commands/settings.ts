import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import type { Setting } from '../reports.ts';

import { flag, returns, scoped, server, settingChange } from './inputs.ts';

export const settingsCommands = {
  /** Opens one of Codex's config files, by default the user's, in the system's editor. */
  'settings.open': returns<void>()({ file: z.optional(z.string()) }),
  'settings.warnings': returns<readonly Problem[]>()({}),
  /** Without a server, these two are about the top-level keys. */
  'settings.list': returns<Setting[]>()({ server: z.optional(server), showSecrets: flag }),
  'settings.change': returns<Outcome>()({ server: z.optional(server), changes: z.array(settingChange), ...scoped }),
};
