import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { openDialog } from '../../store/dialog.ts';
import { report } from '../../store/status.ts';
import { isQuestion, write } from '../../store/write.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const PurgedValueDialog = lazyPart(() => import('./purged-value-dialog.tsx'), 'PurgedValueDialog');

/** Null if the user has declined, or is now being asked for a purged secret. */
export async function tryUndo(entry?: string): Promise<Reply<Outcome> | null> {
  const reply = await write('history.undo', { entry });
  if (reply.ok) return reply;
  if (reply.problem.code !== 'purged-value-needed') return isQuestion(reply.problem) ? null : reply;
  openDialog(<PurgedValueDialog entry={entry} first={reply.problem} />);
  return null;
}

/** An undo made outside a dialog: its refusal goes to the status strip. */
export async function undo(entry?: string): Promise<void> {
  const reply = await tryUndo(entry);
  if (reply?.ok === false) report({ type: 'refused', problem: reply.problem });
}
