import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { TrialReport } from '../reports.ts';
import { scopes } from '../scopes.ts';

import { name, returns, scoped, server, settings, writing } from './inputs.ts';

export const definitionsCommands = {
  /** Starts settings that are not saved, and stops them again. */
  'definitions.try': returns<TrialReport>()({ name, settings }),
  'definitions.add': returns<Outcome>()({ name, settings, ...scoped }),
  'definitions.duplicate': returns<Outcome>()({ server, name, ...scoped }),
  'definitions.rename': returns<Outcome>()({ server, name, ...writing }),
  'definitions.move': returns<Outcome>()({ server, to: z.enum(scopes), ...writing }),
  'definitions.remove': returns<Outcome>()({ server, ...scoped }),
};
