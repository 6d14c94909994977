import type { ReactNode } from 'react';
import { describeAdvice } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem, Step } from '../../../electron/core/contract/problem.ts';
import { Quotes } from '../../ui/problem-details.tsx';
import './diagnosis.css';

export function Advice({ problem }: { problem: Problem }): ReactNode {
  const advice = describeAdvice(problem);
  return advice && <p>{advice}</p>;
}

export function Evidence({ problem }: { problem: Problem }): ReactNode {
  const { timeline = [] } = problem.evidence ?? {};
  return (
    <>
      {timeline.length > 0 && <Timeline steps={timeline} />}
      <Quotes problem={problem} />
    </>
  );
}

function Timeline({ steps }: { steps: readonly Step[] }): ReactNode {
  const total = (some: readonly Step[]): number => some.reduce((sum, { ms }) => sum + ms, 0);
  const share = (ms: number): string => `${(100 * ms) / (total(steps) || 1)}%`;
  return (
    <ol className="timeline" aria-label={t('diagnosis.timeline')}>
      {steps.map(({ name, ms, answered }, index) => (
        <li key={name} data-answered={answered}>
          <span>{t(`step.${name}`)}</span>
          <span className="timeline-track">
            <span style={{ marginInlineStart: share(total(steps.slice(0, index))), width: share(ms) }} />
          </span>
          <span>{t('step.time', { seconds: ms / 1000, answered })}</span>
        </li>
      ))}
    </ol>
  );
}
