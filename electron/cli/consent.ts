import type { Confirmation } from '../core/contract/commands/inputs.ts';
import { describeProblem } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import { type Problem, ProblemError } from '../core/contract/problem.ts';
import { ask } from './ask.ts';
import { remark } from './terminal.ts';

export type ConsentOptions = { readonly yes?: boolean; readonly envVars?: boolean; readonly dotenv?: boolean };

const QUESTIONS: Partial<Record<Problem['code'], Confirmation>> = {
  'confirm-tracked': 'tracked',
  'confirm-other-files': 'other-files',
  'confirm-overlap': 'overlap',
  'confirm-secret': 'secret',
};

async function answerTo(problem: Problem, { yes }: ConsentOptions): Promise<Confirmation | undefined> {
  const agreed = QUESTIONS[problem.code];
  if (!agreed) return undefined;
  const question = describeProblem(problem);
  const { canPassByName } = problem.params;
  const answer = yes ? null : await ask(t(canPassByName ? 'cli.ask-secret' : 'cli.ask', { question }));
  if (answer !== null) return answer === 'y' ? agreed : answer === 'e' && canPassByName ? 'env-vars' : undefined;
  // That git tracks a file is only news, and no reason to stop a script.
  if (!yes && agreed !== 'tracked') return undefined;
  remark(question, 'yellow');
  return agreed;
}

/** Repeats an edit with the person's answers until the core has no more questions. */
export async function withConsent<T>(
  options: ConsentOptions,
  attempt: (confirmed: Confirmation[]) => Promise<T>,
  confirmed: Confirmation[] = options.dotenv ? ['dotenv'] : options.envVars ? ['env-vars'] : [],
): Promise<T> {
  try {
    return await attempt(confirmed);
  } catch (error) {
    const answer = error instanceof ProblemError && (await answerTo(error.problem, options));
    if (!answer || confirmed.includes(answer)) throw error;
    return withConsent(options, attempt, [...confirmed, answer]);
  }
}
