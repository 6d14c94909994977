import { isUtf8 } from 'node:buffer';
import { spellPath } from '../../contract/key-path.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import { readSource, sameBytes } from '../source.ts';
import { revertText } from '../toml/revert.ts';
import type { Entry, History, Revision } from './history.ts';
import type { Plan, Rewrite } from './plan.ts';

export function entryToUndo(history: History, id: string | undefined): Entry {
  for (const entry of history.walk()) {
    if (entry.id === id && entry.reverted) refuse('already-undone');
    if (id !== undefined ? entry.id === id : !entry.reverted && !entry.change.undone) return entry;
  }
  return id !== undefined ? refuse('unknown-entry', { entry: id }) : refuse('nothing-to-undo');
}

function revert({ file, before, after }: Revision): Rewrite {
  const current = readSource(file);
  if (sameBytes(current.bytes, after)) return { file, bytes: before };
  if (current.problem && current.problem.code !== 'toml-syntax') throw new ProblemError(current.problem);
  // Lines of one encoding cannot be put back among lines of another.
  if (before && !isUtf8(before)) refuse('undo-file-changed', { file });
  const reverted = revertText({ before: before?.toString() ?? '', after: after?.toString() ?? '' }, current.text);
  if ('text' in reverted) return { file, bytes: Buffer.from(reverted.text) };
  if (reverted.conflict.length === 0) refuse('undo-file-changed', { file });
  return refuse('undo-conflict', { file, key: spellPath(reverted.conflict) });
}

/** Takes back one entry and nothing else, whatever has been edited since. */
export function planUndo(history: History, id: string | undefined): Plan {
  const entry = entryToUndo(history, id);
  return {
    change: { ...entry.change, undone: !entry.change.undone },
    reverts: entry.id,
    rewrites: entry.revisions.map(revert),
  };
}
