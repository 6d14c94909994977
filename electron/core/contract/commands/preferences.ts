import * as z from 'zod/mini';
import { type Language, languages } from '../messages/index.ts';
import type { ProgramPaths } from '../reports.ts';
import { returns } from './inputs.ts';

export const preferencesCommands = {
  /** Null follows the system. */
  'preferences.language': returns<{ chosen: Language | null; spoken: Language }>()({}),
  'preferences.setLanguage': returns<void>()({ language: z.nullable(z.enum(languages)) }),
  'preferences.paths': returns<ProgramPaths>()({}),
  /** An empty path goes back to the default. */
  'preferences.setPaths': returns<void>()({ codexHome: z.optional(z.string()), codexProgram: z.optional(z.string()) }),
};
