import type { Draft } from '../config/writing/draft.ts';
import { isRepair } from '../config/writing/history.ts';
import type { Confirmation } from '../contract/commands/inputs.ts';
import { spellPath } from '../contract/key-path.ts';
import { type Problem, warning } from '../contract/problem.ts';
import { exposuresOf } from './project-secrets.ts';

/**
 * What the user has to agree to, and has not yet, before the draft is written.
 * An undo only puts back what was, and a repair leaves each secret in its file.
 */
export function openQuestions(draft: Draft, confirmed: readonly Confirmation[]): Problem[] {
  if (draft.plan.reverts || isRepair(draft.plan)) return [];
  const questions: Problem[] = [];
  const others = draft.revisions
    .map(({ file }) => file)
    .filter((file) => ![...draft.base.layers, ...draft.base.ignored].some((one) => one.file === file));
  if (others.length > 0 && !confirmed.includes('other-files')) {
    questions.push(warning('confirm-other-files', { files: others.join(', '), count: others.length }));
  }
  const exposures = confirmed.includes('secret') ? [] : exposuresOf(draft);
  if (exposures[0]) {
    const names = exposures.map(({ key, name }) => spellPath(name === undefined ? [key] : [key, name])).join(', ');
    const canPassByName = exposures.some(({ key }) => key === 'env');
    questions.push(warning('confirm-secret', { names, file: exposures[0].file, canPassByName }));
  }
  return questions;
}
