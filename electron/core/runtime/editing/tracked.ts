import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { checkoutOf } from '../../config/project.ts';
import type { Consent } from '../../contract/commands/inputs.ts';
import { ProblemError, problem } from '../../contract/problem.ts';
import { isAgreed } from '../../contract/questions.ts';
import type { Variables } from '../../system/environment.ts';
import { git } from '../../system/git.ts';
import { type PreferenceStore, withItems } from '../preferences.ts';

export async function isTracked(file: string, env: Variables): Promise<boolean> {
  const target = existsSync(file) ? realpathSync(file) : undefined;
  if (!target || !checkoutOf(dirname(target))) return false;
  return (await git(dirname(target), ['ls-files', '--error-unmatch', '--', basename(target)], env)).status === 0;
}

/** Refuses until the user has been told, once per file, that git tracks it. */
export async function confirmTracked(
  { preferences, env }: { readonly preferences: PreferenceStore; readonly env: Variables },
  files: readonly string[],
  consent: Consent,
): Promise<void> {
  const untold = files.filter((file) => !preferences.get().trackedFiles?.includes(file));
  const tracked = (await Promise.all(untold.map(async (file) => ((await isTracked(file, env)) ? file : [])))).flat();
  if (tracked.length === 0) return;
  const question = problem('confirm-tracked', { files: tracked.join(', ') });
  if (!isAgreed(question, consent)) throw new ProblemError(question);
  await preferences.update(({ trackedFiles }) => ({ trackedFiles: withItems(trackedFiles, ...tracked) }));
}
