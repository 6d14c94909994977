import { dialog } from 'electron';
import type { Confirmation } from '../core/contract/commands/inputs.ts';
import { describeProblem } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import type { Problem } from '../core/contract/problem.ts';
import { answersTo } from '../core/contract/questions.ts';

/** Puts one of the core's questions in a dialog of the system, which needs no window. */
export async function askNatively(question: Problem): Promise<Confirmation | null> {
  const answers = answersTo(question);
  const { response } = await dialog.showMessageBox({
    type: 'question',
    message: t('confirm.title'),
    detail: describeProblem(question),
    buttons: [t('confirm.cancel'), ...answers.map((answer) => t(`confirm.${answer}`))],
    cancelId: 0,
    noLink: true,
  });
  return answers[response - 1] ?? null;
}
