import { create } from 'zustand';
import type { CommandName, Input, Reply, Result } from '../../electron/core/contract/commands/index.ts';
import type { Confirmation, Scope } from '../../electron/core/contract/commands/inputs.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import { client } from './client.ts';
import { report } from './status.ts';

type Asks<Key extends string> = { [N in CommandName]: Key extends keyof Input<N> ? N : never }[CommandName];
type Question = { readonly problem: Problem; answer(confirmation: Confirmation | null): void };

/** Where edits go. */
export const useScope = create<{ scope: Scope }>(() => ({ scope: 'effective' }));
export const useQuestion = create<{ question: Question | null }>(() => ({ question: null }));

/** The chosen scope, to spread into the input of a command that takes one. */
export function inScope(): { scope: Scope } {
  return useScope.getState();
}

async function ask(problem: Problem): Promise<Confirmation | null> {
  const confirmation = await new Promise<Confirmation | null>((answer) =>
    useQuestion.setState({ question: { problem, answer } }),
  );
  useQuestion.setState({ question: null });
  return confirmation;
}

/** Makes an edit, and puts the core's questions to the user. If the user declines, the question is the refusal. */
export async function write<N extends Asks<'confirmed'>>(
  name: N,
  input: Input<N>,
  confirmed: Confirmation[] = [],
): Promise<Reply<Result<N>>> {
  const reply = await client.call(name, { ...input, confirmed });
  const answer = !reply.ok && isQuestion(reply.problem) && (await ask(reply.problem));
  return answer ? write(name, input, [...confirmed, answer]) : reply;
}

export function isQuestion({ code }: Problem): boolean {
  return code.startsWith('confirm-');
}

/** An edit made outside a dialog: its refusal goes to the status strip. */
export async function edit<N extends Asks<'confirmed'>>(name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  const reply = await write(name, input);
  if (!reply.ok && !isQuestion(reply.problem)) report({ type: 'refused', problem: reply.problem });
  return reply;
}
