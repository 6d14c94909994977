import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { closeDialog } from '../../store/dialog.ts';
import { isQuestion } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { Diff } from '../../ui/diff.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import './limits-form.css';

type Props = { action: string; failure: string; onSave(): Promise<Reply<unknown>>; children: ReactNode };

/** Closes its dialog once the edit is saved, and shows a refusal until the form is changed. */
export function LimitsForm({ action, failure, onSave, children }: Props): ReactNode {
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
    <form className="limits-form" onSubmit={onSubmit} onChange={() => setRefusal(null)}>
      {children}
      {refusal && <Refusal title={failure} problem={refusal} />}
      <DialogActions>
        <Button onClick={closeDialog}>{t('limit.dialog.cancel')}</Button>
        <Button type="submit" look="primary">
          {action}
        </Button>
      </DialogActions>
    </form>
  );
}

/** The diff of a dry run, led by whatever would keep it from taking effect. */
export function Preview({ reply }: { reply: Reply<Outcome> | null }): ReactNode {
  const outcome = reply?.ok ? reply.value : null;
  const obstacle = outcome?.notes.find(({ code }) => code === 'overridden');
  return (
    <div className="limits-preview">
      {reply?.ok === false && <p data-tone="bad">{describeProblem(reply.problem)}</p>}
      {obstacle && <p data-tone="warning">{describeProblem(obstacle)}</p>}
      {outcome?.kind === 'preview'
        ? outcome.diff.map((diff) => <Diff key={diff.file} diff={diff} />)
        : outcome && <p data-tone="neutral">{t('limit.dialog.unchanged')}</p>}
    </div>
  );
}
