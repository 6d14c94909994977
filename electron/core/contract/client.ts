import type { ActionName } from './actions.ts';
import type { CommandName, Input, Reply, Result } from './commands/index.ts';
import type { Language } from './messages/index.ts';
import type { Outcome } from './outcome.ts';
import type { CheckSummary } from './reports.ts';
import type { SignInEvent } from './sign-in.ts';
import type { Snapshot } from './snapshot.ts';
import type { TestCallEvent } from './test-calls.ts';

export type AppEvent =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  /** An edit ended, whoever asked for it. It follows the snapshot that shows its effect. */
  | { readonly type: 'outcome'; readonly outcome: Outcome }
  | { readonly type: 'checked'; readonly summary: CheckSummary }
  /** What `launcher.troubles` says may have changed. */
  | { readonly type: 'launcher' }
  | TestCallEvent
  | SignInEvent
  | { readonly type: 'language'; readonly language: Language }
  /** The window is asked to show a server. */
  | { readonly type: 'open'; readonly server: string }
  /** The user chose an item of the native menu. */
  | { readonly type: 'action'; readonly action: ActionName };

/** All that the window, the tray and the CLI know of the core. */
export type Client = {
  call<N extends CommandName>(name: N, input: Input<N>): Promise<Reply<Result<N>>>;
  /** No snapshot is taken for a listener that has no use for them. */
  subscribe(listener: (event: AppEvent) => void, wanted?: { readonly snapshots: boolean }): () => void;
};

/** The client as the page gets it. Events come as lines of JSON: Electron copies objects one property at a time. */
export type Bridge = Pick<Client, 'call'> & { subscribe(listener: (lines: string) => void): () => void };
