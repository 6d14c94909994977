import * as z from 'zod/mini';
import type { SharingReport, Trouble } from '../launcher.ts';
import type { Outcome } from '../outcome.ts';
import { enabled, flag, returns, server, writing } from './inputs.ts';

export const launcherCommands = {
  /** With `pinned`, all projects get one copy. Without it, that stays as it is. */
  'launcher.switch': returns<Outcome>()({ server, enabled, pinned: flag, ...writing }),
  /** Without a server, for all of them. Turning it on can be narrowed to those in `only`. */
  'launcher.instant': returns<Outcome>()({
    server: z.optional(server),
    only: z.optional(z.array(server)),
    enabled,
    ...writing,
  }),
  /** Has the server, or else all of them, start as usual. */
  'launcher.allOff': returns<Outcome>()({ server: z.optional(server), ...writing }),
  /** Without a server, for each one that is instant or shared, or is named in `including`. */
  'launcher.report': returns<SharingReport[]>()({ server: z.optional(server), including: z.optional(z.array(server)) }),
  'launcher.troubles': returns<Trouble[]>()({}),
  /** With `ifRunning`, having no process to restart is no error. */
  'launcher.restart': returns<void>()({ server, ifRunning: flag }),
  /** Whether the app starts at login, after changing that if `enabled` is given. */
  'launcher.atLogin': returns<boolean>()({ enabled: flag }),
  /** Serves until the core is disposed of. While another Patchbay does, this one stands by. */
  'launcher.serve': returns<{ standingBy: boolean }>()({}),
  /** Serves as the background process, and returns when that should end. */
  'launcher.serveWhileNeeded': returns<void>()({}),
};
