import type { Client } from './client.ts';
import type { CommandName, Input, Reply, Result } from './commands/index.ts';
import type { Confirmation } from './commands/inputs.ts';
import type { Problem } from './problem.ts';

export type EditName = { [N in CommandName]: 'confirmed' extends keyof Input<N> ? N : never }[CommandName];

/** Puts a question to the user. Null declines. */
type Ask = (question: Problem) => Promise<Confirmation | null>;

export function isQuestion({ code }: Problem): boolean {
  return code.startsWith('confirm-');
}

/** The answers that let an edit through, the advisable one last. */
export function answersTo({ code, params }: Problem): Exclude<Confirmation, 'dotenv'>[] {
  if (code === 'confirm-secret') return params.canPassByName ? ['secret', 'env-vars'] : ['secret'];
  if (code === 'confirm-overlap') return ['overlap'];
  return [code === 'confirm-tracked' ? 'tracked' : 'other-files'];
}

/** Makes an edit, and has `ask` answer the core's questions. If the user declines, the question is the refusal. */
export async function editAsking<N extends EditName>(
  client: Client,
  ask: Ask,
  name: N,
  input: Input<N>,
  confirmed: Confirmation[] = (input as { confirmed?: Confirmation[] }).confirmed ?? [],
): Promise<Reply<Result<N>>> {
  const reply = await client.call(name, { ...input, confirmed });
  const answer = !reply.ok && isQuestion(reply.problem) && (await ask(reply.problem));
  return answer ? editAsking(client, ask, name, input, [...confirmed, answer]) : reply;
}
