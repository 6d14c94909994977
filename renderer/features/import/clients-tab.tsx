import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Panes } from './panes.tsx';
import { CurrentCandidate } from './review/candidate-details.tsx';
import { CandidateList } from './review/candidate-list.tsx';
import { ImportActions } from './review/import-actions.tsx';
import { useReview } from './review/review.ts';

export function ClientsTab(): ReactNode {
  const found = useReply('import.find', {});
  const review = useReview(found);
  if (!found) return <Loading label={t('import.looking')} />;
  const { clients = [], problems = [] } = found.ok ? found.value : {};
  const empty = clients.length === 0 && (
    <Placeholder icon={SearchX} title={t('import.none-found')}>
      <p>{t('import.none-found.why')}</p>
    </Placeholder>
  );
  if (found.ok && empty && problems.length === 0) return empty;
  const side = (
    <>
      {problems.map((problem) => (
        <Refusal key={problem.place?.file} title={t('import.unreadable')} problem={problem} />
      ))}
      <CandidateList review={review} />
    </>
  );
  return (
    <Panes side={side} foot={<ImportActions review={review} />}>
      {review.problem ? <Refusal title={t('import.paste.failed')} problem={review.problem} /> : empty}
      <CurrentCandidate review={review} />
    </Panes>
  );
}
