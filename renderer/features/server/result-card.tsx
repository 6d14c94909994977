import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Evidence } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Card } from '../../ui/card.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';
import { Quote } from '../../ui/quote.tsx';

/** What the last check found, when that is more than "ready". */
export function ResultCard({ server }: { server: ServerSummary }): ReactNode {
  const { name, result } = server;
  const blocks = useSnapshot(({ verdict }) => verdict.blockedBy.includes(name));
  if (!server.enabled || !result) return null;

  const details = result.problems.map((problem) => <ProblemDetails key={describeProblem(problem)} problem={problem} />);
  const consequence = blocks && <strong>{t('window.blocks-codex')}</strong>;
  if (result.dependsOnProject) {
    return (
      <Card tone="neutral" title={t('state.depends-on-project')}>
        <p>{t('window.depends-on-project')}</p>
        {details}
      </Card>
    );
  }
  switch (result.status) {
    case 'failed':
      return (
        <Card tone="bad" title={describeEnd(result.problems[0]?.evidence)}>
          {consequence}
          {details}
        </Card>
      );
    case 'needs-auth':
      return (
        <Card tone="warning" title={t('state.needs-auth')}>
          {consequence}
          {details}
          <p>{t('window.sign-in')}</p>
          <Quote>{t('window.sign-in.command', { server: name })}</Quote>
        </Card>
      );
    case 'unchecked':
      return (
        <Card tone="neutral" title={t('state.unchecked')}>
          {details}
        </Card>
      );
    case 'ready':
      return (
        details.length > 0 && (
          <Card tone="warning" title={t('window.warnings', { count: details.length })}>
            {details}
          </Card>
        )
      );
  }
}

function describeEnd({ exitCode, signal, afterMs, httpStatus }: Evidence = {}): string {
  const timing = { timed: afterMs !== undefined, seconds: (afterMs ?? 0) / 1000 };
  if (signal !== undefined) return t('window.end.signal', { signal, ...timing });
  if (exitCode !== undefined) return t('window.end.code', { code: String(exitCode), ...timing });
  if (httpStatus !== undefined) return t('window.end.http', { status: httpStatus });
  return t('window.end.failed');
}
