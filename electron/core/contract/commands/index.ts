import type * as z from 'zod/mini';
import type { Problem } from '../problem.ts';
import { authCommands } from './auth.ts';
import { benchCommands } from './bench.ts';
import { configCommands } from './config.ts';
import { contextCommands } from './context.ts';
import { diagnosisCommands } from './diagnosis.ts';
import { doctorCommands } from './doctor.ts';
import { importCommands } from './import.ts';
import { keysCommands } from './keys.ts';
import { languageCommands } from './language.ts';
import { registryCommands } from './registry.ts';
import { setsCommands } from './sets.ts';
import { sharingCommands } from './sharing.ts';
import { toolChangesCommands } from './tool-changes.ts';

export const commands = {
  ...configCommands,
  ...languageCommands,
  ...keysCommands,
  ...toolChangesCommands,
  ...contextCommands,
  ...setsCommands,
  ...registryCommands,
  ...importCommands,
  ...sharingCommands,
  ...authCommands,
  ...doctorCommands,
  ...diagnosisCommands,
  ...benchCommands,
};

export type CommandName = keyof typeof commands;
export type Input<N extends CommandName> = z.infer<z.ZodMiniObject<(typeof commands)[N]['input']>>;
export type Result<N extends CommandName> = NonNullable<(typeof commands)[N]['result']>[0];
export type Reply<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };
