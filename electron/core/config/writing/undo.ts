import { isUtf8 } from 'node:buffer';
import { spellPath } from '../../contract/key-path.ts';
import { type Problem, ProblemError, refuse } from '../../contract/problem.ts';
import { isDotenv } from '../dotenv-file.ts';
import type { Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import { holds, readSource, sameBytes } from '../source.ts';
import { revertText } from '../toml/revert.ts';
import type { Entry, History, Revision } from './history.ts';
import type { Plan } from './plan.ts';
import { keepEffects } from './undo-effects.ts';
import { followServers } from './undo-servers.ts';

type Reversal = { readonly file: string; readonly bytes: Buffer | null; readonly notes?: readonly Problem[] };

/** The config in view, and a way to read the other views. */
type Views = { readonly config: Config; known(): Stack[] };

function revert({ file, before, after }: Revision): Reversal {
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

function reversalsOf(history: History, entry: Entry, { config, known }: Views): Reversal[] {
  return entry.revisions.map((recorded) => {
    if (isDotenv(recorded.file)) return revert(recorded);
    const current = readSource(recorded.file);
    const revision = followServers(entry, recorded, current, config);
    const { file, bytes } = revert(revision);
    return { file, ...keepEffects({ entry, revision, current, reverted: bytes }, { history, config, known }) };
  });
}

/** Whether anything is left of the edit to take back. One that cannot be undone stands, so that the user hears why. */
function stands(history: History, entry: Entry, config: Config): boolean {
  if (entry.setStep || entry.revisions.some(({ file, after }) => holds(file, after))) return true;
  try {
    return reversalsOf(history, entry, { config, known: () => [] }).some(({ file, bytes }) => !holds(file, bytes));
  } catch (error) {
    if (error instanceof ProblemError) return true;
    throw error;
  }
}

/** The entry with that id, or else the last edit that has not been taken back, here or by hand. */
export function entryToUndo(history: History, id: string | undefined, config: Config): Entry {
  for (const entry of history.walk()) {
    if (entry.id === id) return entry.reverted ? refuse('already-undone') : entry;
    if (id === undefined && !entry.reverted && !entry.change.undone && stands(history, entry, config)) return entry;
  }
  return id !== undefined ? refuse('unknown-entry', { entry: id }) : refuse('nothing-to-undo');
}

/** Takes back one entry and nothing else, whatever has been edited since. */
export function planUndo(history: History, id: string | undefined, views: Views): Plan {
  const entry = entryToUndo(history, id, views.config);
  const reversals = reversalsOf(history, entry, views);
  return {
    change: { ...entry.change, undone: !entry.change.undone },
    reverts: entry.id,
    rewrites: reversals,
    notes: () => reversals.flatMap(({ notes = [] }) => notes),
  };
}
