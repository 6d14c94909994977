import type { Translation } from '../index.ts';
import { auth } from './auth.ts';
import { authProblems } from './auth-problems.ts';
import { bench } from './bench.ts';
import { benchProblems } from './bench-problems.ts';
import { changes } from './changes.ts';
import { configProblems } from './config-problems.ts';
import { context } from './context.ts';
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

export const ru: Translation = {
  ...authProblems,
  ...auth,
  ...benchProblems,
  ...bench,
  ...changes,
  ...configProblems,
  ...context,
  ...desktop,
  ...diagnosis,
  ...doctor,
  ...importProblems,
  ...importing,
  ...keysProblems,
  ...keys,
  ...notes,
  ...refusals,
  ...registryProblems,
  ...registry,
  ...serverProblems,
  ...setsProblems,
  ...sets,
  ...settings,
  ...sharingProblems,
  ...sharing,
  ...status,
  ...toolChangesProblems,
  ...toolChanges,
  ...tools,
  ...values,
  ...window,
};
