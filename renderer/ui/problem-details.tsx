import type { ReactNode } from 'react';
import { describePlace, describeProblem } from '../../electron/core/contract/describe.ts';
import type { Problem } from '../../electron/core/contract/problem.ts';
import { Card } from './card.tsx';
import { Quote } from './quote.tsx';

export function Quotes({ problem: { evidence } }: { problem: Problem }): ReactNode {
  return (
    <>
      {evidence?.excerpt && <Quote>{evidence.excerpt}</Quote>}
      {!!evidence?.stderr?.length && <Quote>{evidence.stderr.join('\n')}</Quote>}
    </>
  );
}

export function ProblemDetails({ problem, advice }: { problem: Problem; advice?: string }): ReactNode {
  return (
    <>
      {problem.place && <code className="muted">{describePlace(problem.place)}</code>}
      <p>{describeProblem(problem)}</p>
      {advice && <p>{advice}</p>}
      <Quotes problem={problem} />
    </>
  );
}

/** A request that failed, shown where its answer would have been. */
export function Refusal({ title, problem }: { title: string; problem: Problem }): ReactNode {
  return (
    <div role="alert">
      <Card tone="bad" title={title}>
        <ProblemDetails problem={problem} />
      </Card>
    </div>
  );
}
