import { describeProblem } from '../../contract/describe.ts';
import { refuse } from '../../contract/problem.ts';
import type { View } from '../layers.ts';
import { type Config, loadConfig } from '../load.ts';
import { readBytes, readSource, type Source, sameBytes, sourceOf } from '../source.ts';
import { applyEdits } from '../toml/splice.ts';
import type { Revision } from './history.ts';
import type { Plan, Planner } from './plan.ts';

/** An edit worked out in memory and checked, with nothing written yet. */
export type Draft = {
  readonly plan: Plan;
  readonly revisions: readonly Revision[];
  /** The config as it will be. */
  readonly result: Config;
  /** Whether every file that the draft rests on is still what was read. */
  isCurrent(): boolean;
};

export function draftEdit(view: View, planner: Planner): Draft {
  const sources = new Map<string, Source>();
  function read(file: string): Source {
    const source = sources.get(file) ?? readSource(file);
    sources.set(file, source);
    return source;
  }

  const plan = planner(loadConfig(view, read));
  const revisions = plan.rewrites
    .map((rewrite): Revision => {
      const { file, bytes: before, text } = read(rewrite.file);
      if ('bytes' in rewrite) return { file, before, after: rewrite.bytes };
      const edited = applyEdits(text, rewrite.edits);
      return { file, before, after: edited === text ? before : Buffer.from(edited) };
    })
    .filter(({ before, after }) => !sameBytes(before, after));

  const revised = new Map(revisions.map(({ file, after }) => [file, sourceOf(file, after)]));
  const result = loadConfig(view, (file) => revised.get(file) ?? read(file));
  const [cause] = result.problems;
  if (cause) refuse('would-break-codex', { reason: describeProblem(cause) });

  const isCurrent = (): boolean => [...sources.values()].every(({ file, bytes }) => sameBytes(readBytes(file), bytes));
  return { plan, revisions, result, isCurrent };
}
