import { create } from 'zustand';
import type { CheckSummary } from '../../electron/core/contract/client.ts';
import type { CommandName, Input, Reply, Result } from '../../electron/core/contract/commands/index.ts';
import type { Outcome } from '../../electron/core/contract/outcome.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import { client } from './client.ts';

export type Status =
  | { readonly type: 'idle' }
  | { readonly type: 'outcome'; readonly outcome: Outcome }
  | { readonly type: 'checked'; readonly summary: CheckSummary }
  | { readonly type: 'refused'; readonly problem: Problem };

export const useStatus = create<{ status: Status }>(() => ({ status: { type: 'idle' } }));

export function report(status: Status): void {
  useStatus.setState({ status });
}

/** Calls the core and puts a refusal in the status strip. Success gets there as an event, like the tray's. */
export async function run<N extends CommandName>(name: N, input: Input<N>): Promise<Reply<Result<N>>> {
  const reply = await client.call(name, input);
  if (!reply.ok) report({ type: 'refused', problem: reply.problem });
  return reply;
}
