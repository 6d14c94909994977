import * as z from 'zod/mini';
import { type Language, languages } from '../messages/index.ts';
import { returns } from './inputs.ts';

export const languageCommands = {
  /** Null follows the system. */
  'language.get': returns<{ chosen: Language | null; spoken: Language }>()({}),
  'language.choose': returns<void>()({ language: z.nullable(z.enum(languages)) }),
};
