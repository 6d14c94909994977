import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { checkoutOf } from '../../config/project.ts';
import type { Confirmation } from '../../contract/commands/inputs.ts';
import { refuse } from '../../contract/problem.ts';
import type { Core } from '../../core.ts';
import { withItems } from '../preferences.ts';

const GIT_TIMEOUT_MS = 3000;

async function isTracked(file: string, { host }: Core): Promise<boolean> {
  const target = existsSync(file) ? realpathSync(file) : undefined;
  if (!target || !checkoutOf(dirname(target))) return false;
  const { execFile } = await import('node:child_process');
  // A repository's own settings can name a program for git to run, and this one may not be trusted.
  const args = [
    '-c',
    'core.fsmonitor=false',
    '-C',
    dirname(target),
    'ls-files',
    '--error-unmatch',
    '--',
    basename(target),
  ];
  const options = { env: host.env, timeout: GIT_TIMEOUT_MS, windowsHide: true };
  return new Promise((resolve) => execFile('git', args, options, (error) => resolve(!error)));
}

/** Refuses until the user has been told, once per file, that git tracks it. */
export async function confirmTracked(
  core: Core,
  files: readonly string[],
  confirmed: readonly Confirmation[],
): Promise<void> {
  const untold = files.filter((file) => !core.preferences.get().trackedFiles?.includes(file));
  const tracked = (await Promise.all(untold.map(async (file) => ((await isTracked(file, core)) ? file : [])))).flat();
  if (tracked.length === 0) return;
  if (!confirmed.includes('tracked')) refuse('confirm-tracked', { files: tracked.join(', ') });
  core.preferences.update(({ trackedFiles }) => ({ trackedFiles: withItems(trackedFiles, ...tracked) }));
}
