import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Order } from '../../../electron/core/contract/commands/test-calls.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type {
  Fields,
  Progress,
  RunReport,
  TestCallEvent,
  ToolForm,
} from '../../../electron/core/contract/test-calls.ts';
import { client } from '../../store/client.ts';
import { openServerDialog, useDialog } from '../../store/dialog.ts';
import { isReplaced } from '../../store/snapshot.ts';

/** The tool, resource or prompt that is being tested. */
export type Subject = Pick<ToolForm, 'description' | 'schema'> &
  Partial<ToolForm> & {
    readonly server: string;
    readonly kind: Order['kind'];
    readonly name: string;
    readonly title: string;
    order(args: Fields): Order;
  };

export type Running = {
  readonly type: 'running';
  readonly run: string;
  readonly progress: Progress | null;
  readonly question: Extract<TestCallEvent, { type: 'question' }>['question'];
};

type Phase =
  | { readonly type: 'idle' | 'cancelled' }
  | { readonly type: 'approving' | 'failed'; readonly problem: Problem }
  | Running
  | { readonly type: 'done'; readonly run: string; readonly report: RunReport };

export const useRun = create<{ phase: Phase }>(() => ({ phase: { type: 'idle' } }));

let isAside = false;

function updateRunning(run: string, next: (running: Running) => Phase): void {
  const { phase } = useRun.getState();
  if (phase.type === 'running' && phase.run === run) useRun.setState({ phase: next(phase) });
}

/** Cancels the request that is under way, or lets go of the last result. */
export function endRun(type: 'idle' | 'cancelled' = 'idle'): void {
  const { phase } = useRun.getState();
  if ('run' in phase) void client.call('test-calls.end', { run: phase.run });
  useRun.setState({ phase: { type } });
}

export async function send(server: string, order: Order): Promise<void> {
  const run = crypto.randomUUID();
  endRun();
  useRun.setState({ phase: { type: 'running', run, progress: null, question: null } });
  const reply = await client.call('test-calls.run', { run, server, order });
  updateRunning(run, () => {
    if (reply.ok) return { type: 'done', run, report: reply.value };
    const { problem } = reply;
    return { type: problem.code === 'call-asks' || problem.code === 'call-refused' ? 'approving' : 'failed', problem };
  });
}

/** Shows another dialog about the server, and afterwards the test dialog again, with its result. */
export function stepAside(name: string, other: ReactNode): void {
  const { dialog: testDialog, server } = useDialog.getState();
  isAside = true;
  openServerDialog(name, other);
  const unsubscribe = useDialog.subscribe(({ dialog }) => {
    unsubscribe();
    isAside = false;
    if (dialog === null && !isReplaced(server)) openServerDialog(name, testDialog);
    else endRun();
  });
}

export function endRunUnlessAside(): void {
  if (!isAside) endRun();
}

client.subscribe((event) => {
  if (event.type === 'progress') updateRunning(event.run, (running) => ({ ...running, progress: event.progress }));
  if (event.type === 'question') updateRunning(event.run, (running) => ({ ...running, question: event.question }));
});
addEventListener('pagehide', () => endRun());
