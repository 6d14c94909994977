import { connectDaemon, reloadDaemon } from '../../codex/daemon.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import { isDotenv } from '../../config/dotenv-file.ts';
import type { Draft } from '../../config/writing/draft.ts';
import type { Delivery, Outcome } from '../../contract/outcome.ts';
import { warning } from '../../contract/problem.ts';
import type { Core } from '../../core.ts';

export type SavedOutcome = Extract<Outcome, { delivery: Delivery }>;

async function verified(outcome: SavedOutcome, rpc: CodexRpc, draft: Draft, folder: string): Promise<SavedOutcome> {
  if (outcome.kind !== 'applied') return outcome;
  const { findDisagreement } = await import('./verify.ts');
  const obstacle = await findDisagreement(rpc, draft, folder).catch(({ message }: Error) =>
    warning('codex-cannot-read', { reason: message }),
  );
  return obstacle ? { ...outcome, kind: 'not-applied', obstacle } : { ...outcome, verified: true };
}

/** Makes Codex's daemon, if one runs, take up a saved edit and confirm it. */
export async function deliver({ workspace }: Core, draft: Draft, outcome: SavedOutcome): Promise<SavedOutcome> {
  // Codex reads `.env` only when it starts, so a reload would restart the server without its secret.
  if (draft.revisions.some(({ file }) => isDotenv(file))) return { ...outcome, delivery: 'dotenv' };
  if (outcome.layers.every(({ kind }) => kind === 'profile')) return { ...outcome, delivery: 'profile' };
  let daemon: CodexRpc | null = null;
  try {
    daemon = await connectDaemon(draft.base.view.codexHome);
    if (!daemon) return { ...outcome, delivery: 'no-daemon' };
    await reloadDaemon(daemon);
    return await verified({ ...outcome, delivery: 'reloaded' }, daemon, draft, workspace.folder());
  } catch (error) {
    const notes = [...outcome.notes, warning('daemon-failed', { reason: (error as Error).message })];
    return { ...outcome, delivery: 'reload-failed', notes };
  } finally {
    daemon?.close();
  }
}

/** Has a private Codex confirm an edit that no daemon did. */
export async function verifyPrivately(
  { workspace, host }: Core,
  draft: Draft,
  outcome: SavedOutcome,
): Promise<SavedOutcome> {
  const codex = await workspace.codex();
  // The window says elsewhere that Codex is missing.
  if (!codex) return host.desktop ? outcome : { ...outcome, notes: [...outcome.notes, warning('codex-not-found')] };
  let rpc: CodexRpc | undefined;
  try {
    rpc = await (await import('../../codex/app-server.ts')).startAppServer(codex);
    return await verified(outcome, rpc, draft, codex.folder);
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
