import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { git, trusting } from './layers.ts';
import { type Scratch, scratch } from './scratch.ts';

export const FILE = '.codex/config.toml';

export function commitAll(folder: string) {
  git(folder, 'add', '-A');
  git(folder, 'commit', '--allow-empty', '-m', 'work');
}

export const gitStatus = (folder: string) =>
  execFileSync('git', ['-C', folder, 'status', '--porcelain', '-uall'], { encoding: 'utf8' });

/** A real repository with these files in its one commit. */
export function repository(user: Scratch, name: string, files: Record<string, string> = {}) {
  const folder = join(user.home, name);
  mkdirSync(folder, { recursive: true });
  git(folder, 'init');
  for (const [path, text] of Object.entries(files)) user.write(join(folder, path), text);
  commitAll(folder);
  return folder;
}

export function addWorktree(folder: string, name: string) {
  const tree = join(folder, '..', name);
  git(folder, 'worktree', 'add', tree);
  return tree;
}

/** Someone with no servers of their own, who clones the repository and trusts it. */
export function teammate(origin: string) {
  const mate = scratch();
  git(mate.home, 'clone', origin, 'clone');
  const cwd = join(mate.home, 'clone');
  mate.write(mate.configFile, trusting(cwd));
  return { mate, cwd };
}
