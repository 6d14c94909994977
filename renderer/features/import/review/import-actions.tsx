import { type ReactNode, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../../electron/core/contract/problem.ts';
import { closeDialog } from '../../../store/dialog.ts';
import { showIfListed } from '../../../store/view.ts';
import { inChosenScope, isQuestion, write } from '../../../store/write.ts';
import { Button } from '../../../ui/button.tsx';
import { usePending } from '../../../ui/pending.ts';
import { Refusal } from '../../../ui/problem-details.tsx';
import { KeepSecrets } from '../../secrets/keep-secrets.tsx';
import type { Review } from './review.ts';

export function ImportActions({ review }: { review: Review }): ReactNode {
  const { batch, choices, candidates, keepsOut, store } = review;
  const [pending, start] = usePending();
  const [refusal, setRefusal] = useState<{ problem: Problem; of: typeof choices } | null>(null);
  const ready = candidates.filter(({ status }) => status === 'ready');
  const waiting = candidates.filter(({ status }) => status === 'needs-answer').length;

  async function confirm(): Promise<void> {
    if (batch === undefined) return;
    const reply = await write('import.apply', { batch, choices, ...inChosenScope() }, keepsOut ? [store] : []);
    if (!reply.ok) return setRefusal(isQuestion(reply.problem) ? null : { problem: reply.problem, of: choices });
    closeDialog();
    if (ready[0]) showIfListed(ready[0].name);
  }

  return (
    <>
      {refusal?.of === choices && <Refusal title={t('import.failed')} problem={refusal.problem} />}
      {ready.some(({ holdsSecret }) => holdsSecret) && (
        <KeepSecrets store={store} checked={keepsOut} onChange={review.setKeepsOut} />
      )}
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
