import type { ReactNode } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { TrialReport } from '../../../electron/core/contract/reports.ts';
import { Card } from '../../ui/card.tsx';
import { ProblemDetails, Refusal } from '../../ui/problem-details.tsx';
import { Quote } from '../../ui/quote.tsx';
import { Spinner } from '../../ui/spinner.tsx';

const tones = { ready: 'good', failed: 'bad', 'needs-auth': 'warning', unchecked: 'neutral' } as const;

/** How a start of unsaved settings went. Without a reply it is still under way. */
export function Trial({ reply }: { reply?: Reply<TrialReport> }): ReactNode {
  if (!reply) {
    return (
      <p className="trial-running">
        <Spinner />
        {t('definitions.try.running')}
      </p>
    );
  }
  if (!reply.ok) return <Refusal title={t('definitions.try.failed')} problem={reply.problem} />;
  const { result, tools } = reply.value;
  const { status, startupMs, problems } = result;
  const title = t(`definitions.try.${status}`, { seconds: (startupMs ?? 0) / 1000, count: tools.length });
  return (
    <Card tone={tones[status]} title={title}>
      {tools.length > 0 && <Quote>{tools.join(', ')}</Quote>}
      {problems.map((problem) => (
        <ProblemDetails key={describeProblem(problem)} problem={problem} />
      ))}
    </Card>
  );
}
