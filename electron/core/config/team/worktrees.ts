import { basename } from 'node:path';
import { type Problem, warning } from '../../contract/problem.ts';
import { someNames } from '../../contract/some-names.ts';
import type { Reader, View } from '../layers.ts';
import { folderOf } from '../project.ts';
import { sameValue, type TomlTable, valueAt } from '../toml/values.ts';
import type { Rewrite } from '../writing/plan.ts';
import { choicesIn, editsOf, serverAt } from './choices.ts';
import { configAt } from './whole.ts';

type Options = {
  readonly view: View;
  readonly read: Reader;
  /** The same file in the other checkouts. */
  readonly siblings: readonly string[];
  isPrivate(file: string): boolean;
};

/**
 * Repeats in other checkouts what an edit did to a private file's choices.
 * One is left alone if git could take its file, if it lacks the server, or if it has a value of its own.
 */
export function repeatInWorktrees(
  { before, after }: { readonly before: TomlTable; readonly after: TomlTable },
  { view, read, siblings, isPrivate }: Options,
): { rewrites: Rewrite[]; notes: Problem[] } {
  const changes = [
    ...choicesIn(after).filter(({ path, value }) => !sameValue(valueAt(before, path), value)),
    ...choicesIn(before).flatMap(({ path }) => (valueAt(after, path) === undefined ? { path, value: undefined } : [])),
  ];
  const rewrites: Rewrite[] = [];
  const missed: string[] = [];
  for (const file of siblings) {
    const source = read(file);
    const lacking = changes.filter(({ path, value }) => !sameValue(valueAt(source.table, path), value));
    if (lacking.length === 0) continue;
    const config = configAt(file, view, read);
    const follows = lacking.every(({ path, value }) => {
      const own = valueAt(source.table, path);
      const isFree = own === undefined || sameValue(own, valueAt(before, path));
      return isFree && (value === undefined || serverAt(path, config) !== undefined);
    });
    if (isPrivate(file) && config.problems.length === 0 && follows)
      rewrites.push({ file, edits: editsOf(source, lacking) });
    else missed.push(file);
  }
  const noteOn = (code: 'worktrees-reached' | 'worktrees-unreached', files: readonly string[]): Problem[] => {
    const worktrees = someNames(files.map((file) => basename(folderOf(file))));
    return files.length > 0 ? [warning(code, { count: files.length, worktrees })] : [];
  };
  const reached = rewrites.map(({ file }) => file);
  return { rewrites, notes: [...noteOn('worktrees-reached', reached), ...noteOn('worktrees-unreached', missed)] };
}
