import type { ReactNode } from 'react';
import type { Tone } from '../../../../electron/core/contract/describe.ts';
import type { Candidate } from '../../../../electron/core/contract/import.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { rove } from '../../../ui/roving.ts';
import type { Review } from './review.ts';

const TONES: Partial<Record<Candidate['status'], Tone>> = { 'needs-answer': 'warning', declined: 'bad' };

function Row({ candidate, review }: { candidate: Candidate; review: Review }): ReactNode {
  const { id, name, status, duplicate } = candidate;
  const isBarred = status === 'declined' || duplicate?.by === 'name' || duplicate?.by === 'everything';
  const isCurrent = id === review.current?.id;
  const wanted = review.choices.find((choice) => choice.id === id)?.wanted ?? candidate.wanted;
  return (
    <div className="panes-row">
      <input
        type="checkbox"
        aria-label={t('import.include', { server: name })}
        checked={wanted && !isBarred}
        disabled={isBarred}
        tabIndex={isCurrent ? 0 : -1}
        onChange={({ target }) => review.change({ id, wanted: target.checked })}
      />
      <button type="button" aria-current={isCurrent} tabIndex={isCurrent ? 0 : -1} onClick={() => review.show(id)}>
        <strong className="one-line" title={name}>
          {name}
        </strong>
        <small data-tone={TONES[status]}>{t(`import.status.${status}`)}</small>
      </button>
    </div>
  );
}

export function CandidateList({ review }: { review: Review }): ReactNode {
  const { candidates } = review;
  return (
    <ul aria-label={t('import.list')} onKeyDown={(event) => rove(event, 'column', 'button')?.click()}>
      {candidates.map((candidate) => {
        const { client } = candidate.origin;
        return (
          <li key={candidate.id}>
            {client && client !== candidates[candidate.id - 1]?.origin.client && <h3>{t(`client.${client}`)}</h3>}
            <Row candidate={candidate} review={review} />
          </li>
        );
      })}
    </ul>
  );
}
