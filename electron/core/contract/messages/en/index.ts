import { activity, activityProblems } from './activity.ts';
import { changes, changesProblems } from './changes.ts';
import { cli } from './cli.ts';
import { configProblems } from './config-problems.ts';
import { context } from './context.ts';
import { definitions } from './definitions.ts';
import { desktop } from './desktop.ts';
import { diagnosis } from './diagnosis.ts';
import { doctor } from './doctor.ts';
import { edits } from './edits.ts';
import { frame } from './frame.ts';
import { help } from './help.ts';
import { importing, importProblems } from './import.ts';
import { labels } from './labels.ts';
import { launcher, launcherProblems } from './launcher.ts';
import { notes } from './notes.ts';
import { overview } from './overview.ts';
import { projects, projectsProblems } from './projects.ts';
import { refusals } from './refusals.ts';
import { registry, registryProblems } from './registry.ts';
import { safety } from './safety.ts';
import { sandbox, sandboxProblems } from './sandbox.ts';
import { search } from './search.ts';
import { secrets, secretsProblems } from './secrets.ts';
import { serverAdvice } from './server-advice.ts';
import { serverProblems } from './server-problems.ts';
import { sets, setsProblems } from './sets.ts';
import { settings } from './settings.ts';
import { signIn, signInProblems } from './sign-in.ts';
import { status } from './status.ts';
import { testCalls, testCallsProblems } from './test-calls.ts';
import { tools } from './tools.ts';
import { updates, updatesProblems } from './updates.ts';
import { values } from './values.ts';
import { window } from './window.ts';

const problems = {
  ...activityProblems,
  ...configProblems,
  ...refusals,
  ...notes,
  ...serverProblems,
  ...secretsProblems,
  ...changesProblems,
  ...sandboxProblems,
  ...updatesProblems,
  ...setsProblems,
  ...projectsProblems,
  ...registryProblems,
  ...importProblems,
  ...launcherProblems,
  ...signInProblems,
  ...testCallsProblems,
};

/** A problem's code is the key of its message. Scripts depend on these codes. */
export type ProblemCode = keyof typeof problems;

export const isProblemCode = (key: string): key is ProblemCode => Object.hasOwn(problems, key);

const messages = {
  // Without a prototype, V8 builds this as a hash table. With one, merging so many keys costs each command 5 ms.
  __proto__: null,
  ...problems,
  ...edits,
  ...status,
  ...frame,
  ...overview,
  ...values,
  ...help,
  ...labels,
  ...window,
  ...desktop,
  ...cli,
  ...tools,
  ...search,
  ...secrets,
  ...changes,
  ...safety,
  ...updates,
  ...activity,
  ...context,
  ...sandbox,
  ...sets,
  ...projects,
  ...registry,
  ...importing,
  ...definitions,
  ...launcher,
  ...signIn,
  ...settings,
  ...doctor,
  ...diagnosis,
  ...serverAdvice,
  ...testCalls,
};

/** The command line speaks English only, so its messages have no translations. */
export type Translation<Messages = typeof en> = {
  readonly [K in keyof Messages as K extends `${string}cli.${string}` ? never : K]: string;
};

export const en: Omit<typeof messages, '__proto__'> = messages;
