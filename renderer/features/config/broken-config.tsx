import type { ReactNode } from 'react';
import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';

export function BrokenConfig({ config: { problems } }: { config: Snapshot['config'] }): ReactNode {
  return (
    <Card tone="bad" title={t('window.broken')}>
      {problems.map((problem) => (
        <ProblemDetails key={describePlacedProblem(problem)} problem={problem} />
      ))}
      <p className="muted">{t('window.broken.meanwhile')}</p>
      <Button look="primary" onClick={() => run('config.open', { file: problems[0]?.place?.file })}>
        {t('window.open-config')}
      </Button>
    </Card>
  );
}
