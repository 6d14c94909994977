import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { SharingReport } from '../sharing.ts';
import { enabled, flag, returns, scoped, server, writing } from './inputs.ts';

export const sharingCommands = {
  /** With `pinned`, all projects get one copy. Without it, that stays as it is. */
  'sharing.switch': returns<Outcome>()({ server, enabled, pinned: flag, ...writing }),
  'sharing.allOff': returns<Outcome>()(writing),
  'sharing.unusedOff': returns<Outcome>()({ server, ...scoped }),
  /** Without a server, for each one that is shared. */
  'sharing.report': returns<SharingReport[]>()({ server: z.optional(server) }),
  'sharing.restart': returns<void>()({ server }),
  /** Whether the app starts at login, after changing that if `enabled` is given. */
  'sharing.atLogin': returns<boolean>()({ enabled: flag }),
  /** Serves until the core is disposed of. While another Patchbay does, this one stands by. */
  'sharing.serve': returns<{ standingBy: boolean }>()({}),
};
