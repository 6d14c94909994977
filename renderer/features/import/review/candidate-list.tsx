import { Fragment, type ReactNode } from 'react';
import { describePlacedProblem } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { Refusal } from '../../../ui/problem-details.tsx';
import { CandidateCard } from './candidate-card.tsx';
import type { Review } from './review.ts';
import './review.css';

/** The servers that were found, and what was not one. `failure` is the title if there are none. */
export function CandidateList({ review, failure }: { review: Review; failure: string }): ReactNode {
  const { candidates, problem, unread } = review;
  return (
    <>
      {problem && <Refusal title={failure} problem={problem} />}
      {candidates.map((candidate) => {
        const { client, file } = candidate.origin;
        return (
          <Fragment key={candidate.id}>
            {client && file !== candidates[candidate.id - 1]?.origin.file && (
              <h3 className="candidate-origin">
                {t(`client.${client}`)} <code className="muted">{file}</code>
              </h3>
            )}
            <CandidateCard candidate={candidate} review={review} />
          </Fragment>
        );
      })}
      {[...new Set(unread.map((one) => describePlacedProblem(one)))].map((text) => (
        <p key={text} className="candidate-remark" data-tone="warning">
          {text}
        </p>
      ))}
    </>
  );
}
