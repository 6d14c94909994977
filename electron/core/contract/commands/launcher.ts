import * as z from 'zod/mini';
import type { SharingReport } from '../launcher.ts';
import type { Outcome } from '../outcome.ts';
import { enabled, flag, returns, scoped, server, writing } from './inputs.ts';

export const launcherCommands = {
  /** With `pinned`, all projects get one copy. Without it, that stays as it is. */
  'launcher.switch': returns<Outcome>()({ server, enabled, pinned: flag, ...writing }),
  'launcher.allOff': returns<Outcome>()(writing),
  'launcher.unusedOff': returns<Outcome>()({ server, ...scoped }),
  /** Without a server, for each one that is shared. */
  'launcher.report': returns<SharingReport[]>()({ server: z.optional(server) }),
  'launcher.restart': returns<void>()({ server }),
  /** Whether the app starts at login, after changing that if `enabled` is given. */
  'launcher.atLogin': returns<boolean>()({ enabled: flag }),
  /** Serves until the core is disposed of. While another Patchbay does, this one stands by. */
  'launcher.serve': returns<{ standingBy: boolean }>()({}),
};
