import { bench } from './bench.ts';
import { benchProblems } from './bench-problems.ts';
import { changes } from './changes.ts';
import { status } from './status.ts';
import { tools } from './tools.ts';
import { values } from './values.ts';
import { window } from './window.ts';

export const ru = {
  ...benchProblems,
  ...bench,
  ...changes,
  ...status,
  ...tools,
  ...values,
  ...window,
};
