import { appendFileSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import { checkoutOf } from '../../config/project.ts';
import type { Revision } from '../../config/writing/history.ts';
import { targetOf, writing } from '../../config/writing/replace.ts';
import { refuse } from '../../contract/problem.ts';
import { readBytes } from '../../system/bounded-file.ts';
import type { Variables } from '../../system/environment.ts';
import { git } from '../../system/git.ts';
import { isTracked } from './tracked.ts';

function gainsValue({ file, before, after }: Revision): boolean {
  if (!isDotenv(file)) return false;
  const old = dotenvValues(before?.toString() ?? '');
  return [...dotenvValues(after?.toString() ?? '')].some(([name, value]) => old.get(name) !== value);
}

/**
 * Has git ignore `.env` before a key goes into it, and refuses if git tracks it. The rule goes beside the file, where
 * it beats all others. It is no part of the edit, so an undo leaves it.
 */
export async function keepDotenvOutOfGit(revisions: readonly Revision[], env: Variables): Promise<void> {
  const { file } = revisions.find(gainsValue) ?? {};
  if (file === undefined) return;
  const target = targetOf(file);
  const folder = existsSync(dirname(target)) ? realpathSync(dirname(target)) : dirname(target);
  if (!checkoutOf(folder)) return;
  if (await isTracked(file, env)) refuse('dotenv-tracked', { file });
  if ((await git(folder, ['check-ignore', '--quiet', '--', basename(target)], env)).status === 0) return;
  const [ignoreFile, rule] = [join(folder, '.gitignore'), `/${basename(target)}\n`];
  writing(ignoreFile, () => {
    const rules = readBytes(ignoreFile)?.toString() ?? '';
    mkdirSync(folder, { recursive: true });
    if (!`\n${rules}`.endsWith(`\n${rule}`)) appendFileSync(ignoreFile, /[^\n]$/.test(rules) ? `\n${rule}` : rule);
  });
}
