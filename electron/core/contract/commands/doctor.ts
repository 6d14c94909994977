import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import type { CheckResult } from '../server-status.ts';
import { returns, writing } from './inputs.ts';

export type DoctorReport = {
  readonly loads: boolean;
  /** Errors, which stop Codex, and then warnings about what it ignores. */
  readonly problems: readonly Problem[];
  /** The ids of the fixes that have only one sensible form. */
  readonly safe: readonly string[];
  /** The kinds of which several problems have a fix. The code is the id that applies the first fix of each. */
  readonly alike: readonly { readonly code: Problem['code']; readonly count: number }[];
  /** For each broken file, the last version that loaded, and the id of the fix that restores it. */
  readonly lastGood: readonly { readonly file: string; readonly at: number; readonly fix: string }[];
};

export type LastFailure = Pick<CheckResult, 'status' | 'at' | 'problems'> & {
  readonly name: string;
  readonly required: boolean;
};

export const doctorCommands = {
  /** The warnings of `doctor.examine` and `projects.notices` that are known without asking Codex. */
  'doctor.glance': returns<Problem[]>()({}),
  /** The servers that are on, and whose last start with their present settings, in any folder, failed or needed a sign-in. */
  'doctor.failures': returns<LastFailure[]>()({ withFixes: z.optional(z.boolean()) }),
  /** Starts no server. */
  'doctor.examine': returns<DoctorReport>()({}),
  /** One fix by its id, or without one, all that are safe. Either is one entry of history. */
  'doctor.fix': returns<Outcome>()({ fix: z.optional(z.string()), ...writing }),
};
