import type { Reply } from '../core/contract/commands/index.ts';
import type { Confirmation, Consent } from '../core/contract/commands/inputs.ts';
import { describeProblem } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import { type Problem, ProblemError } from '../core/contract/problem.ts';
import { agreementTo, withConsent } from '../core/contract/questions.ts';
import { ask } from './ask.ts';
import { remark } from './terminal.ts';

export type ConsentOptions = {
  readonly yes?: boolean;
  readonly envVars?: boolean;
  readonly dotenv?: boolean;
  readonly keychain?: boolean;
};

async function answerTo(problem: Problem, { yes }: ConsentOptions): Promise<Confirmation | null> {
  const agreed = agreementTo(problem);
  const question = describeProblem(problem);
  const { canPassByName, canSkip } = problem.params;
  const answer = yes
    ? null
    : await ask(t(canPassByName ? 'cli.ask-secret' : canSkip ? 'cli.ask-cost' : 'cli.ask', { question }));
  if (answer === 'w' && canSkip) return 'unenforced';
  if (answer !== null) return answer === 'y' ? agreed : answer === 'e' && canPassByName ? 'env-vars' : null;
  // That git tracks a file is only news, and no reason to stop a script.
  if (!yes && agreed !== 'tracked') return null;
  remark(question, 'yellow');
  return agreed;
}

/** Makes an edit, and puts the core's questions on the terminal. */
export async function askingConsent<T>(options: ConsentOptions, attempt: (consent: Consent) => Promise<T>): Promise<T> {
  const reply = await withConsent(
    (consent) =>
      attempt(consent).then(
        (value): Reply<T> => ({ ok: true, value }),
        (error): Reply<T> | Promise<never> =>
          error instanceof ProblemError ? { ok: false, problem: error.problem } : Promise.reject(error),
      ),
    (question) => answerTo(question, options),
    { confirmed: options.keychain ? ['keychain'] : options.dotenv ? ['dotenv'] : options.envVars ? ['env-vars'] : [] },
  );
  if (reply.ok) return reply.value;
  throw new ProblemError(reply.problem);
}
