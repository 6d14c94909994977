import { type ReactNode, useState } from 'react';
import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { TrustReview } from '../../../electron/core/contract/reports.ts';
import { client } from '../../store/client.ts';
import { closeDialog } from '../../store/dialog.ts';
import { isEqual } from '../../store/identity.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { isQuestion, write } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { usePending } from '../../ui/pending.ts';
import { Loading } from '../../ui/placeholder.tsx';
import { ProblemDetails, Refusal } from '../../ui/problem-details.tsx';
import { keyboardScroller } from '../../ui/scroller.ts';
import { ReviewedServer } from './reviewed-server.tsx';
import './trust-dialog.css';

export function TrustDialog(): ReactNode {
  const isTrusted = useSnapshot(({ view }) => view.project?.trust === 'trusted');
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [changes, setChanges] = useState(0);
  const reply = useReply('projects.review', {}, changes);
  const [pending, start] = usePending();
  const isRisky = reply?.ok && reply.value.servers.some(({ redirect }) => redirect);

  async function decide(): Promise<void> {
    // Trust is given to what was read, and a pull may have replaced that since.
    if (!isTrusted && !isEqual(reply, await client.call('projects.review', {}))) return setChanges(changes + 1);
    const saved = await write('projects.trust', { trusted: !isTrusted });
    if (saved.ok) closeDialog();
    else if (!isQuestion(saved.problem)) setRefusal(saved.problem);
  }

  return (
    <Dialog title={t(isTrusted ? 'review.title.trusted' : 'review.title')}>
      {!reply && <Loading label={t('review.loading')} />}
      {reply?.ok === false && <Refusal title={t('review.failed')} problem={reply.problem} />}
      {reply?.ok && <Review review={reply.value} isTrusted={isTrusted} />}
      {changes > 0 && (
        <div role="alert">
          <Card tone="warning" title={t('review.changed')}>
            <p>{t('review.changed.why')}</p>
          </Card>
        </div>
      )}
      {refusal && <Refusal title={t('review.not-saved')} problem={refusal} />}
      <DialogActions>
        <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
        <Button
          look={isTrusted || isRisky ? 'plain' : 'primary'}
          disabled={!reply?.ok}
          aria-disabled={pending}
          onClick={() => start(decide)}
        >
          {t(isTrusted ? 'review.withdraw' : isRisky ? 'review.trust-anyway' : 'review.trust')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Review({ review, isTrusted }: { review: TrustReview; isTrusted: boolean }): ReactNode {
  const { folders, problems, otherKeys, servers, unsearched } = review;
  const redirectsFirst = servers.toSorted((a, b) => Number(!a.redirect) - Number(!b.redirect));
  return (
    <div className="review" ref={keyboardScroller}>
      <p>{t(isTrusted ? 'review.lead.trusted' : 'review.lead', { folders: folders.join(', ') })}</p>
      {problems.length > 0 && (
        <Card tone="bad" title={t('review.unloadable')}>
          {problems.map((found) => (
            <ProblemDetails key={describePlacedProblem(found)} problem={found} />
          ))}
        </Card>
      )}
      {redirectsFirst.map((server) => (
        <ReviewedServer key={server.name} server={server} />
      ))}
      {servers.length === 0 && problems.length === 0 && <p>{t('review.no-servers')}</p>}
      {unsearched.length > 0 && <p>{t('review.unsearched', { projects: unsearched.join(', ') })}</p>}
      {otherKeys.length > 0 && <p>{t('review.other-keys', { keys: otherKeys.join(', ') })}</p>}
      <p className="muted">{t('review.beyond')}</p>
    </div>
  );
}
