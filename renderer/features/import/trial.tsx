import type { ReactNode } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { describeAdvice } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { TrialReport } from '../../../electron/core/contract/reports.ts';
import { Card } from '../../ui/card.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';
import { Spinner } from '../../ui/spinner.tsx';

/** A start of a server that is not saved. Without a reply it is still under way. */
export type Trial = { readonly name: string; readonly reply?: Reply<TrialReport> };

export function hasFailed({ reply }: Pick<Trial, 'reply'>): boolean {
  return reply !== undefined && (!reply.ok || reply.value.result.status === 'failed');
}

function TrialResult({ name: server, reply }: Trial): ReactNode {
  if (!reply) {
    return (
      <p className="trial-running">
        <Spinner />
        {t('definitions.try.running', { server })}
      </p>
    );
  }
  if (reply.ok && !hasFailed({ reply })) {
    const { result, tools } = reply.value;
    const facts = { server, seconds: (result.startupMs ?? 0) / 1000, count: tools.length };
    return <p className="muted">{t(`definitions.try.${result.status}`, facts)}</p>;
  }
  const problems = reply.ok ? reply.value.result.problems : [reply.problem];
  const advice = problems[0] && describeAdvice(problems[0]);
  return (
    <Card tone="bad" title={t('definitions.try.failed', { server })}>
      {problems.map((problem) => (
        <ProblemDetails
          key={describeProblem(problem)}
          problem={problem}
          advice={problem === problems[0] ? advice : undefined}
        />
      ))}
    </Card>
  );
}

export function Trials({ trials }: { trials: readonly Trial[] }): ReactNode {
  return (
    <>
      {trials.map((trial) => (
        <TrialResult key={trial.name} {...trial} />
      ))}
      {trials.some(hasFailed) && <p className="muted">{t('definitions.try.next')}</p>}
    </>
  );
}
