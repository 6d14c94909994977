import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import { returns, writing } from './inputs.ts';

export type DoctorReport = {
  readonly loads: boolean;
  /** Errors, which stop Codex, and then warnings about what it ignores. */
  readonly problems: readonly Problem[];
  /** The ids of the fixes that have only one sensible form. */
  readonly safe: readonly string[];
  /** For each broken file, the last version that loaded, and the id of the fix that restores it. */
  readonly lastGood: readonly { readonly file: string; readonly at: number; readonly fix: string }[];
};

export const doctorCommands = {
  /** Starts no server. */
  'doctor.examine': returns<DoctorReport>()({}),
  /** One fix by its id, or without one, all that are safe. Either is one entry of history. */
  'doctor.fix': returns<Outcome>()({ fix: z.optional(z.string()), ...writing }),
};
