import { isDotenv } from '../../config/dotenv-file.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { isRepair } from '../../config/writing/history.ts';
import { spellPath } from '../../contract/key-path.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import { newInProjects } from './new-secrets.ts';

/**
 * What the user has to agree to before the draft is written, as `written` if more is added to it.
 * An undo only puts back what was, and a repair leaves each secret in its file.
 */
export function questionsOf(draft: Draft, written = draft): Problem[] {
  if (draft.plan.reverts || isRepair(draft.plan)) return [];
  const questions = draft.revisions.length > 0 ? [...(draft.plan.questions?.(draft.result) ?? [])] : [];
  const others = draft.revisions
    .map(({ file }) => file)
    .filter(
      (file) => !isDotenv(file) && ![...draft.base.layers, ...draft.base.ignored].some((one) => one.file === file),
    );
  if (others.length > 0)
    questions.push(warning('confirm-other-files', { files: others.join(', '), count: others.length }));
  if (draft.overlap) questions.push(warning('confirm-overlap', draft.overlap));
  const secrets = newInProjects(written);
  if (secrets[0]) {
    const names = [...new Set(secrets.map(({ path }) => spellPath(path)))].join(', ');
    const canPassByName = secrets.some(({ path }) => path[0] === 'env');
    questions.push(warning('confirm-secret', { names, file: secrets[0].layer.file, canPassByName }));
  }
  return questions;
}
