import { auth } from './auth.ts';
import { authProblems } from './auth-problems.ts';
import { bench } from './bench.ts';
import { benchProblems } from './bench-problems.ts';
import { changes } from './changes.ts';
import { cli } from './cli.ts';
import { configProblems } from './config-problems.ts';
import { context } from './context.ts';
import { contextProblems } from './context-problems.ts';
import { desktop } from './desktop.ts';
import { diagnosis } from './diagnosis.ts';
import { doctor } from './doctor.ts';
import { importing } from './import.ts';
import { importProblems } from './import-problems.ts';
import { keys } from './keys.ts';
import { keysProblems } from './keys-problems.ts';
import { notes } from './notes.ts';
import { refusals } from './refusals.ts';
import { registry } from './registry.ts';
import { registryProblems } from './registry-problems.ts';
import { serverProblems } from './server-problems.ts';
import { sets } from './sets.ts';
import { setsProblems } from './sets-problems.ts';
import { settings } from './settings.ts';
import { sharing } from './sharing.ts';
import { sharingProblems } from './sharing-problems.ts';
import { status } from './status.ts';
import { toolChanges } from './tool-changes.ts';
import { toolChangesProblems } from './tool-changes-problems.ts';
import { tools } from './tools.ts';
import { values } from './values.ts';
import { window } from './window.ts';

const problems = {
  ...configProblems,
  ...refusals,
  ...notes,
  ...serverProblems,
  ...keysProblems,
  ...toolChangesProblems,
  ...contextProblems,
  ...setsProblems,
  ...registryProblems,
  ...importProblems,
  ...sharingProblems,
  ...authProblems,
  ...benchProblems,
};

/** A problem's code is the key of its message. Scripts depend on these codes. */
export type ProblemCode = keyof typeof problems;

export const catalogue = {
  ...problems,
  ...changes,
  ...status,
  ...values,
  ...window,
  ...desktop,
  ...cli,
  ...tools,
  ...keys,
  ...toolChanges,
  ...context,
  ...sets,
  ...registry,
  ...importing,
  ...sharing,
  ...auth,
  ...settings,
  ...doctor,
  ...diagnosis,
  ...bench,
};
