import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { AddForm } from './add-form.tsx';
import type { Destination } from './destination.ts';
import { CandidateList } from './review/candidate-list.tsx';
import { useReview } from './review/review.ts';

export function AppsTab({ destination }: { destination: Destination }): ReactNode {
  const found = useReply('import.find', {});
  const review = useReview(found, destination);
  return (
    <AddForm addition={review.addition} destination={destination}>
      {!found && <Loading label={t('import.looking')} />}
      {review.candidates.length > 0 && <p className="muted">{t('import.apps.help')}</p>}
      {found?.ok && found.value.clients.length === 0 && (
        <Placeholder icon={SearchX} title={t('import.none-found')}>
          <p>{t('import.none-found.why')}</p>
        </Placeholder>
      )}
      <CandidateList review={review} failure={t('import.unreadable')} />
    </AddForm>
  );
}
