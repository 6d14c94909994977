import type { CommandName, Input, Reply } from './commands/index.ts';
import type { Confirmation, Consent } from './commands/inputs.ts';
import type { Problem } from './problem.ts';

export type EditName = { [N in CommandName]: 'confirmed' extends keyof Input<N> ? N : never }[CommandName];

type Answer = Exclude<Confirmation, 'dotenv' | 'keychain'>;

/** The core's questions, each with the answer that lets the edit through as it is. */
const AGREEMENTS: Partial<Record<Problem['code'], Answer>> = {
  'confirm-tracked': 'tracked',
  'confirm-other-files': 'other-files',
  'confirm-overlap': 'overlap',
  'confirm-secret': 'secret',
  'confirm-whole': 'whole',
  'confirm-split': 'split',
  'confirm-grants': 'grants',
  'confirm-cost': 'cost',
  'confirm-purge': 'purge',
};

/** The answer that lets an edit through as it is. */
export function agreementTo({ code }: Problem): Answer | null {
  return AGREEMENTS[code] ?? null;
}

export function isQuestion({ code }: Problem): boolean {
  return code in AGREEMENTS;
}

/** The answers that let an edit through, the advisable one last. */
export function answersTo({ code, params }: Problem): Answer[] {
  return [
    params.canSkip ? (['unenforced'] as const) : [],
    AGREEMENTS[code] ?? [],
    params.canPassByName ? (['env-vars'] as const) : [],
  ].flat();
}

export function spellQuestion({ code, params }: Problem): string {
  return `${code} ${JSON.stringify(params)}`;
}

/** An answer holds for the question as it was asked. Only one that was given unasked holds for any of its kind. */
export function isAgreed(question: Problem, { confirmed = [], asked = [] }: Consent): boolean {
  const alike = asked.filter((one) => one.startsWith(`${question.code} `));
  const isCovered = alike.length === 0 || alike.includes(spellQuestion(question));
  return isCovered && confirmed.some((answer) => answer === AGREEMENTS[question.code]);
}

/** Repeats an edit with the user's answers until the core has no more questions. One that is declined is the refusal. */
export async function withConsent<T>(
  attempt: (consent: Consent) => Promise<Reply<T>>,
  ask: (question: Problem) => Promise<Confirmation | null>,
  { confirmed = [], asked = [] }: Consent = {},
): Promise<Reply<T>> {
  const reply = await attempt({ confirmed, asked });
  if (reply.ok || !isQuestion(reply.problem)) return reply;
  const answer = await ask(reply.problem);
  const question = spellQuestion(reply.problem);
  if (!answer || (confirmed.includes(answer) && asked.includes(question))) return reply;
  return withConsent(attempt, ask, { confirmed: [...confirmed, answer], asked: [...asked, question] });
}
