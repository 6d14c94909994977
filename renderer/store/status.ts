import { create } from 'zustand';
import type { CommandName, Input, Reply, Result } from '../../electron/core/contract/commands/index.ts';
import type { Outcome } from '../../electron/core/contract/outcome.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import type { CheckSummary } from '../../electron/core/contract/reports.ts';
import type { SignInEvent } from '../../electron/core/contract/sign-in.ts';
import { client } from './client.ts';

export type Status =
  | { readonly type: 'idle' }
  | { readonly type: 'copied' }
  | { readonly type: 'outcome'; readonly outcome: Outcome }
  | SignInEvent
  | { readonly type: 'checked'; readonly summary: CheckSummary }
  | { readonly type: 'refused'; readonly problem: Problem };

export const useStatus = create<{ status: Status }>(() => ({ status: { type: 'idle' } }));

export function report(status: Status): void {
  useStatus.setState({ status });
}

export function entryOf(status: Status): string | null {
  return status.type === 'outcome' && 'entry' in status.outcome ? status.outcome.entry : null;
}

/** The edit is saved, but Codex does not have it. */
export function fellShort(outcome: Outcome): boolean {
  return (
    'obstacle' in outcome || (outcome.kind === 'applied' && ['reload-failed', 'restart'].includes(outcome.delivery))
  );
}

/** A later word on an edit updates the strip, but only bad news takes the strip back from something newer. */
export function reportOutcome(outcome: Outcome): void {
  const isLater = 'delivery' in outcome && outcome.delivery !== 'pending' && outcome.delivery !== 'keychain';
  if (isLater && outcome.entry !== entryOf(useStatus.getState().status) && !fellShort(outcome)) return;
  report({ type: 'outcome', outcome });
}

/** Calls the core and puts a refusal in the status strip. Success gets there as an event, like the tray's. */
export async function run<N extends CommandName>(name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  const reply = await client.call(name, input);
  if (!reply.ok) report({ type: 'refused', problem: reply.problem });
  return reply;
}
