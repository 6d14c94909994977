import { setTimeout as sleep } from 'node:timers/promises';
import { connectDaemon, reloadDaemon } from '../../codex/daemon.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import { isDotenv } from '../../config/dotenv-file.ts';
import type { Draft } from '../../config/writing/draft.ts';
import type { Delivery, Outcome } from '../../contract/outcome.ts';
import { ProblemError, warning } from '../../contract/problem.ts';
import type { Events } from '../events.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** A private Codex costs more than an edit does, so in a run of edits only the last is confirmed by one. */
const QUIET_MS = 400;

/** Whether a private Codex confirms an edit when no daemon runs, and whether the reply waits for Codex at all. */
export type Verification = 'never' | 'before-reply' | 'in-background';

type SavedOutcome = Extract<Outcome, { delivery: Delivery }>;

type Options = {
  readonly workspace: Workspace;
  readonly events: Events;
  readonly home: string;
  readonly verification: Verification;
};

type Deliverer = {
  /** Takes a saved edit to Codex. Listeners hear of each step. */
  deliver(draft: Draft, outcome: SavedOutcome): Promise<Outcome>;
  /** Nobody waits for news of the edits so far any longer. */
  supersede(): void;
};

async function verified(outcome: SavedOutcome, rpc: CodexRpc, draft: Draft, home: string): Promise<SavedOutcome> {
  if (outcome.kind !== 'applied') return outcome;
  const { findDisagreement } = await import('./verify.ts');
  const obstacle = await findDisagreement(rpc, draft, draft.base.view.project ?? home).catch(({ message }: Error) =>
    warning('codex-cannot-read', { reason: message }),
  );
  return obstacle ? { ...outcome, kind: 'not-applied', obstacle } : { ...outcome, verified: true };
}

/** Makes Codex's daemon, if one runs, take up a saved edit and confirm it. */
async function reloadCodex({ workspace, home }: Options, draft: Draft, outcome: SavedOutcome): Promise<SavedOutcome> {
  // Codex reads `.env` only when it starts, so a reload would restart the server without its secret.
  if (draft.revisions.some(({ file }) => isDotenv(file))) return { ...outcome, delivery: 'dotenv' };
  if (outcome.layers.every(({ kind }) => kind === 'profile')) return { ...outcome, delivery: 'profile' };
  let daemon: CodexRpc | null = null;
  try {
    daemon = await connectDaemon(workspace.daemon());
    if (!daemon) return { ...outcome, delivery: 'no-daemon' };
    await reloadDaemon(daemon, draft.base.view.codexHome);
    return await verified({ ...outcome, delivery: 'reloaded' }, daemon, draft, home);
  } catch (error) {
    if (error instanceof ProblemError && error.problem.code === 'dotenv-unread')
      return { ...outcome, delivery: 'restart', notes: [...outcome.notes, error.problem] };
    const notes = [...outcome.notes, warning('daemon-failed', { reason: (error as Error).message })];
    return { ...outcome, delivery: 'reload-failed', notes };
  } finally {
    daemon?.close();
  }
}

/** Has a private Codex confirm an edit that no daemon did. */
async function verifyPrivately(
  { workspace, home, verification }: Options,
  draft: Draft,
  outcome: SavedOutcome,
): Promise<SavedOutcome> {
  const codex = await workspace.codex();
  // The window says elsewhere that Codex is missing.
  if (!codex)
    return verification === 'in-background'
      ? outcome
      : { ...outcome, notes: [...outcome.notes, warning('codex-not-found')] };
  let rpc: CodexRpc | undefined;
  try {
    rpc = await (await import('../../codex/app-server.ts')).startAppServer(codex);
    return await verified(outcome, rpc, draft, home);
  } catch (error) {
    return {
      ...outcome,
      notes: [...outcome.notes, warning('codex-cannot-read', { reason: (error as Error).message })],
    };
  } finally {
    rpc?.close();
    await rpc?.closed;
  }
}

export function createDeliverer(options: Options): Deliverer {
  const { events, verification } = options;
  let edits = 0;

  async function followThrough(draft: Draft, saved: SavedOutcome): Promise<Outcome> {
    const own = edits;
    let outcome = await reloadCodex(options, draft, saved);
    if (own === edits) events.emit({ type: 'outcome', outcome });
    if (outcome.kind !== 'applied' || outcome.delivery !== 'no-daemon' || verification === 'never') return outcome;
    if (verification === 'in-background') await sleep(QUIET_MS, undefined, { ref: false });
    if (own === edits) outcome = await verifyPrivately(options, draft, outcome);
    if (own === edits) events.emit({ type: 'outcome', outcome });
    return outcome;
  }

  return {
    async deliver(draft, saved) {
      const delivered = followThrough(draft, saved);
      return verification === 'in-background' ? saved : delivered;
    },
    supersede: () => void edits++,
  };
}
