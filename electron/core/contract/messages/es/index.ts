import { bench } from './bench.ts';
import { benchProblems } from './bench-problems.ts';
import { changes } from './changes.ts';
import { configProblems } from './config-problems.ts';
import { context } from './context.ts';
import { desktop } from './desktop.ts';
import { doctor } from './doctor.ts';
import { status } from './status.ts';
import { values } from './values.ts';
import { window } from './window.ts';

export const es = {
  ...benchProblems,
  ...bench,
  ...changes,
  ...configProblems,
  ...context,
  ...desktop,
  ...doctor,
  ...status,
  ...values,
  ...window,
};
