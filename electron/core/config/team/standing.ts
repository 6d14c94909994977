import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { readBytes } from '../../system/bounded-file.ts';
import type { Variables } from '../../system/environment.ts';
import { git } from '../../system/git.ts';
import { checkoutOf, folderOf, gitFolderOf, inEachCheckout, projectFile } from '../project.ts';
import { stage, writing } from '../writing/replace.ts';

/**
 * Whether git could take a project's file to others. An `untracked` one can still be kept out. A `shared` one cannot:
 * it is tracked, a `.gitignore` asks for it, or git gives no answer.
 */
export type Standing = 'no-repository' | 'ignored' | 'untracked' | 'shared';

type Located = { readonly checkout: string; readonly path: string; readonly excludeFile: string };

const HEADING = '# Private choices for Codex, kept out by Patchbay';

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));
}

/** Git sees a linked file where the link leads. */
function locate(file: string): Located | undefined {
  const target = realPath(file);
  const checkout = checkoutOf(dirname(target));
  const gitFolder = checkout && gitFolderOf(checkout);
  if (!gitFolder) return undefined;
  const path = relative(checkout, target).replaceAll(sep, '/');
  return { checkout, path, excludeFile: join(gitFolder, 'info', 'exclude') };
}

/** The file need not exist. */
export async function standingOf(file: string, env: Variables): Promise<Standing> {
  const located = locate(file);
  if (!located) return 'no-repository';
  const { checkout, path } = located;
  // This names the rule that decides, also one that starts with `!`. No rule decides for a tracked file.
  const rule = await git(checkout, ['check-ignore', '--verbose', '--', `./${path}`], env);
  if (rule.status === 0) return /:\d+:!/.test(rule.output) ? 'shared' : 'ignored';
  const listed = await git(checkout, ['--literal-pathspecs', 'ls-files', '--error-unmatch', '--', path], env);
  return listed.status === 1 ? 'untracked' : 'shared';
}

export async function standingsOf(files: readonly string[], env: Variables): Promise<Map<string, Standing>> {
  const asked = [...new Set(files)].map(async (file) => [file, await standingOf(file, env)] as const);
  return new Map(await Promise.all(asked));
}

/** The same file in the repository's other checkouts, whether or not it exists there. */
export function siblingsOf(file: string): string[] {
  return inEachCheckout(folderOf(file))
    .map(projectFile)
    .filter((other) => other !== file);
}

/** Latin-1 gives every other byte of the list back as it was. */
function exclusionOf(file: string): { excludeFile: string; text: string; lines: string } | undefined {
  const located = locate(file);
  if (!located) return undefined;
  const { excludeFile, path } = located;
  const lines = Buffer.from(`${HEADING}\n/${path.replace(/[\\*?[]/g, '\\$&')}\n`).toString('latin1');
  return { excludeFile, lines, text: readBytes(excludeFile)?.toString('latin1') ?? '' };
}

/** Whether it is Patchbay that keeps the file out of git. */
export function isExcluded(file: string): boolean {
  const exclusion = exclusionOf(file);
  return exclusion?.text.includes(exclusion.lines) ?? false;
}

/** Puts the file on the repository's own list of ignored files, or takes it off. All its checkouts share the list. */
export function setExcluded(file: string, excluded: boolean): void {
  const exclusion = exclusionOf(file);
  if (!exclusion || exclusion.text.includes(exclusion.lines) === excluded) return;
  const { excludeFile, text, lines } = exclusion;
  const next = excluded ? text + (/[^\n]$/.test(text) ? '\n' : '') + lines : text.replace(lines, '');
  writing(excludeFile, () => stage(excludeFile, Buffer.from(next, 'latin1')).commit());
}
