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
import { status } from './status.ts';
import { tools } from './tools.ts';
import { values } from './values.ts';
import { window } from './window.ts';

export const ru = {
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
  ...status,
  ...tools,
  ...values,
  ...window,
};
