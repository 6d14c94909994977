import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Reply } from '../../electron/core/contract/commands/index.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import { closeDialog } from '../store/dialog.ts';
import { isQuestion } from '../store/write.ts';
import { Button } from './button.tsx';
import { DialogActions } from './dialog.tsx';
import { usePending } from './pending.ts';
import { Refusal } from './problem-details.tsx';

type Props = { action: string; failure: string; onSave(): Promise<Reply<unknown>>; children: ReactNode };

/** Closes its dialog once the edit is saved, and shows a refusal until the form is changed. */
export function DialogForm({ action, failure, onSave, children }: Props): ReactNode {
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [, start] = usePending();

  async function save(): Promise<void> {
    const reply = await onSave();
    if (reply.ok) closeDialog();
    else if (!isQuestion(reply.problem)) setRefusal(reply.problem);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void start(save);
  }

  return (
    <form className="dialog-form" onSubmit={onSubmit} onChange={() => setRefusal(null)}>
      {children}
      {refusal && <Refusal title={failure} problem={refusal} />}
      <DialogActions>
        <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
        <Button type="submit" look="primary">
          {action}
        </Button>
      </DialogActions>
    </form>
  );
}
