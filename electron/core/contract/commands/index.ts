import type * as z from 'zod/mini';
import type { Problem } from '../problem.ts';
import type { Snapshot } from '../snapshot.ts';
import { activityCommands } from './activity.ts';
import { changesCommands } from './changes.ts';
import { contextCommands } from './context.ts';
import { daemonCommands } from './daemon.ts';
import { definitionsCommands } from './definitions.ts';
import { diagnosisCommands } from './diagnosis.ts';
import { doctorCommands } from './doctor.ts';
import { historyCommands } from './history.ts';
import { importCommands } from './import.ts';
import { returns } from './inputs.ts';
import { launcherCommands } from './launcher.ts';
import { overviewCommands } from './overview.ts';
import { preferencesCommands } from './preferences.ts';
import { projectsCommands } from './projects.ts';
import { registryCommands } from './registry.ts';
import { safetyCommands } from './safety.ts';
import { sandboxCommands } from './sandbox.ts';
import { apiKeyCommands, secretsCommands } from './secrets.ts';
import { serversCommands } from './servers.ts';
import { setsCommands } from './sets.ts';
import { settingsCommands } from './settings.ts';
import { signInCommands } from './sign-in.ts';
import { supportCommands } from './support.ts';
import { testCallsCommands } from './test-calls.ts';
import { toolsCommands } from './tools.ts';
import { updatesCommands } from './updates.ts';

export const commands = {
  snapshot: returns<Snapshot>()({}),
  ...activityCommands,
  ...changesCommands,
  ...contextCommands,
  ...daemonCommands,
  ...definitionsCommands,
  ...diagnosisCommands,
  ...doctorCommands,
  ...historyCommands,
  ...importCommands,
  ...launcherCommands,
  ...overviewCommands,
  ...preferencesCommands,
  ...projectsCommands,
  ...registryCommands,
  ...safetyCommands,
  ...sandboxCommands,
  ...apiKeyCommands,
  ...secretsCommands,
  ...serversCommands,
  ...setsCommands,
  ...settingsCommands,
  ...signInCommands,
  ...supportCommands,
  ...testCallsCommands,
  ...toolsCommands,
  ...updatesCommands,
};

export type CommandName = keyof typeof commands;
export type Input<N extends CommandName> = z.infer<z.ZodMiniObject<(typeof commands)[N]['input']>>;
export type Result<N extends CommandName> = NonNullable<(typeof commands)[N]['result']>[0];
export type Reply<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

type FeatureOf<N> = N extends `${infer F}.${string}` ? F : never;

/** A command's name starts with that of the feature which handles it. */
export type FeatureName = FeatureOf<CommandName>;
export type Handler<N extends CommandName> = (input: Input<N>) => Result<N> | Promise<Result<N>>;
export type Handlers<F extends FeatureName> = { readonly [N in Extract<CommandName, `${F}.${string}`>]: Handler<N> };

export type Feature<F extends FeatureName> = { readonly handlers: Handlers<F>; dispose?(): unknown };
