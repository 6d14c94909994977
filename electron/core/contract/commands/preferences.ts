import * as z from 'zod/mini';
import { type Language, languages } from '../messages/index.ts';
import { returns } from './inputs.ts';

export const preferencesCommands = {
  /** Null follows the system. */
  'preferences.language': returns<{ chosen: Language | null; spoken: Language }>()({}),
  'preferences.setLanguage': returns<void>()({ language: z.nullable(z.enum(languages)) }),
};
