import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Dependents, TrustReview, ViewOptions } from '../reports.ts';

import { returns, writing } from './inputs.ts';

export const projectsCommands = {
  /** Custom agents and skills that name servers. */
  'projects.dependents': returns<Dependents>()({}),
  'projects.options': returns<ViewOptions>()({}),
  /** Starts nothing. Null is no project, or no profile. */
  'projects.choose': returns<void>()({ project: z.nullable(z.string()), profile: z.nullable(z.string()) }),
  /** Asks the user for a folder. */
  'projects.browse': returns<string | null>()({}),
  'projects.review': returns<TrustReview>()({}),
  'projects.trust': returns<Outcome>()({ trusted: z.boolean(), ...writing }),
};
