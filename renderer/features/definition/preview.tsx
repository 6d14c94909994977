import type { ReactNode } from 'react';
import { describeOutcome, describeProblem } from '../../../electron/core/contract/describe.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { Diff } from '../../ui/diff.tsx';
import './definition.css';

/** The diff of a dry run, and what else there is to know before it is saved. */
export function Preview({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind !== 'preview') return <p className="muted">{describeOutcome(outcome)}</p>;
  return (
    <>
      {outcome.notes.map(describeProblem).map((note) => (
        <p key={note} className="edit-note" data-tone="warning">
          {note}
        </p>
      ))}
      {outcome.diff.map((diff) => (
        <Diff key={diff.file} diff={diff} />
      ))}
    </>
  );
}
