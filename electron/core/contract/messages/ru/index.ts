import type { Translation } from '../en/index.ts';
import { activity, activityProblems } from './activity.ts';
import { changes, changesProblems } from './changes.ts';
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

export const ru: Translation = {
  ...signInProblems,
  ...signIn,
  ...testCallsProblems,
  ...testCalls,
  ...edits,
  ...activityProblems,
  ...configProblems,
  ...activity,
  ...context,
  ...desktop,
  ...diagnosis,
  ...serverAdvice,
  ...doctor,
  ...importProblems,
  ...importing,
  ...definitions,
  ...secretsProblems,
  ...search,
  ...secrets,
  ...notes,
  ...refusals,
  ...registryProblems,
  ...registry,
  ...serverProblems,
  ...sandboxProblems,
  ...setsProblems,
  ...projectsProblems,
  ...sandbox,
  ...sets,
  ...projects,
  ...settings,
  ...launcherProblems,
  ...launcher,
  ...status,
  ...frame,
  ...overview,
  ...changesProblems,
  ...updatesProblems,
  ...changes,
  ...safety,
  ...updates,
  ...tools,
  ...values,
  ...help,
  ...labels,
  ...window,
};
