import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { closeDialog } from '../../store/dialog.ts';
import { showServer } from '../../store/view.ts';
import { inScope, isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { Refusal } from '../../ui/problem-details.tsx';
import type { Review } from './review.ts';

export function ImportActions({ review: { batch, choices, candidates } }: { review: Review }): ReactNode {
  const [pending, start] = usePending();
  const [refusal, setRefusal] = useState<{ problem: Problem; of: typeof choices } | null>(null);
  const ready = candidates.filter(({ status }) => status === 'ready');
  const waiting = candidates.filter(({ status }) => status === 'needs-answer').length;

  async function confirm(): Promise<void> {
    if (batch === undefined) return;
    const reply = await write('import.apply', { batch, choices, ...inScope() });
    if (!reply.ok) return setRefusal(isQuestion(reply.problem) ? null : { problem: reply.problem, of: choices });
    closeDialog();
    if (reply.value.kind === 'applied' && ready[0]) showServer(ready[0].name);
  }

  return (
    <>
      {refusal?.of === choices && <Refusal title={t('import.failed')} problem={refusal.problem} />}
      <p>
        {waiting > 0 && <strong>{t('import.waiting', { count: waiting })}</strong>}
        {t('import.will-start')}
      </p>
      <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
      <Button look="primary" disabled={ready.length === 0} aria-busy={pending} onClick={() => start(confirm)}>
        {t('import.confirm', { count: ready.length })}
      </Button>
    </>
  );
}
