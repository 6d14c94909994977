import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import { returns, scoped, server } from './inputs.ts';

export const diagnosisCommands = {
  /** The problems of the last result, with their fixes and with the warnings that follow from the settings. */
  'diagnosis.problems': returns<Problem[]>()({ server }),
  /** The servers that are starting, each with what is already known to hold it up. */
  'diagnosis.waiting': returns<{ name: string; problems: Problem[] }[]>()({}),
  /** Applies or previews one of those fixes. It does not start the server. */
  'diagnosis.fix': returns<Outcome>()({ server, fix: z.string(), ...scoped }),
  /** Starts a server that timed out, with a timeout of `seconds` that is not saved, and gives its problems anew. */
  'diagnosis.measure': returns<Problem[]>()({ server, seconds: z.optional(z.number().check(z.positive())) }),
  /** Ends that start. The server keeps the problems that it had. */
  'diagnosis.stopMeasuring': returns<void>()({ server }),
  /** A bug report in Markdown, with secrets masked. */
  'diagnosis.report': returns<string>()({ server }),
};
