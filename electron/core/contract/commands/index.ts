import type * as z from 'zod/mini';
import type { Problem } from '../problem.ts';
import { changesCommands } from './changes.ts';
import { configCommands } from './config.ts';
import { contextCommands } from './context.ts';
import { diagnosisCommands } from './diagnosis.ts';
import { doctorCommands } from './doctor.ts';
import { importCommands } from './import.ts';
import { launcherCommands } from './launcher.ts';
import { preferencesCommands } from './preferences.ts';
import { registryCommands } from './registry.ts';
import { secretsCommands } from './secrets.ts';
import { setsCommands } from './sets.ts';
import { signInCommands } from './sign-in.ts';
import { supportCommands } from './support.ts';
import { testCallsCommands } from './test-calls.ts';

export const commands = {
  ...supportCommands,
  ...configCommands,
  ...preferencesCommands,
  ...secretsCommands,
  ...changesCommands,
  ...contextCommands,
  ...setsCommands,
  ...registryCommands,
  ...importCommands,
  ...launcherCommands,
  ...signInCommands,
  ...doctorCommands,
  ...diagnosisCommands,
  ...testCallsCommands,
};

export type CommandName = keyof typeof commands;
export type Input<N extends CommandName> = z.infer<z.ZodMiniObject<(typeof commands)[N]['input']>>;
export type Result<N extends CommandName> = NonNullable<(typeof commands)[N]['result']>[0];
export type Reply<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };
