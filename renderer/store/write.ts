import { create } from 'zustand';
import type { Input, Reply, Result } from '../../electron/core/contract/commands/index.ts';
import type { Confirmation, Consent, Scope } from '../../electron/core/contract/commands/inputs.ts';
import type { Outcome } from '../../electron/core/contract/outcome.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import { type EditName, isQuestion, withConsent } from '../../electron/core/contract/questions.ts';
import { switchScope } from '../../electron/core/contract/scopes.ts';
import type { ServerSummary } from '../../electron/core/contract/snapshot.ts';
import { client } from './client.ts';
import { type NamedScope, scopesIn } from './scopes.ts';
import { serverNamed, useMirror } from './snapshot.ts';
import { report } from './status.ts';

export { isQuestion };

type Question = {
  readonly problem: Problem;
  /** The server that the edit is for. */
  readonly server?: ServerSummary;
  answer(confirmation: Confirmation | null): void;
};
/** An edit that a higher layer overrides, and the way to make it in that layer. */
type Overridden = { readonly outcome: Outcome; readonly scope: 'user' | 'project' | 'profile'; repeat(): unknown };

export const useQuestion = create<{ question: Question | null }>(() => ({ question: null }));
export const useOverridden = create<{ overridden: Overridden | null }>(() => ({ overridden: null }));

/** For an edit of how a server starts. Without a choice, it goes to the file that has the setting. */
export function inChosenScope(): { scope: Scope } {
  return { scope: useMirror.getState().snapshot?.view.scope ?? 'effective' };
}

export function useChosenScope(): Scope {
  return useMirror(({ snapshot }) => snapshot?.view.scope ?? 'effective');
}

/** For a switch, a limit, an approval or a set: to spread into the command's input. */
export function inScope(): { scope: Scope } {
  const { snapshot } = useMirror.getState();
  return { scope: snapshot ? switchScope(snapshot) : 'effective' };
}

/** The scope of `inScope`, or null with neither a project nor a profile in view. */
export function useShownScope(): NamedScope | null {
  return useMirror(({ snapshot }) => (snapshot && scopesIn(snapshot.view).length > 1 ? switchScope(snapshot) : null));
}

async function ask(problem: Problem, server?: ServerSummary): Promise<Confirmation | null> {
  const confirmation = await new Promise<Confirmation | null>((answer) =>
    useQuestion.setState({ question: { problem, server, answer } }),
  );
  useQuestion.setState({ question: null });
  return confirmation;
}

function offerRepeat<N extends EditName>(name: N, input: Input<N>, outcome: Outcome | undefined): void {
  const scope = outcome?.kind === 'overridden' && 'scope' in input && outcome.obstacle.params.kind;
  if (!outcome || (scope !== 'user' && scope !== 'project' && scope !== 'profile')) return;
  useOverridden.setState({ overridden: { outcome, scope, repeat: () => edit(name, { ...input, scope }) } });
}

/** Makes an edit, and puts the core's questions to the user. If the user declines, the question is the refusal. */
export async function write<N extends EditName>(
  name: N,
  input: Input<N>,
  confirmed?: Confirmation[],
): Promise<Reply<Result<N>>> {
  const server = 'server' in input && typeof input.server === 'string' ? serverNamed(input.server) : undefined;
  const reply = await withConsent(
    (consent) => client.call(name, { ...input, ...consent }),
    (problem) => ask(problem, server),
    {
      confirmed: confirmed ?? (input as Consent).confirmed,
    },
  );
  if (reply.ok) offerRepeat(name, input, reply.value as Outcome | undefined);
  return reply;
}

/** An edit made outside a dialog: its refusal goes to the status strip. */
export async function edit<N extends EditName>(name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  const reply = await write(name, input);
  if (!reply.ok && !isQuestion(reply.problem)) report({ type: 'refused', problem: reply.problem });
  return reply;
}
