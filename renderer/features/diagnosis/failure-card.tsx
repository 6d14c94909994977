import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { canBeMeasured, describeEnd } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { usePending } from '../../ui/pending.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { EnterKeyButtons } from '../secrets/enter-key-buttons.tsx';
import { Consequence, CopyReport, MakeOptional } from './actions.tsx';
import type { CardProps } from './card-props.ts';
import { Advice, Evidence } from './evidence.tsx';
import { Fixes } from './fixes.tsx';
import { Findings } from './warnings.tsx';

export function FailureCard({ server, cause, others, onMeasured }: CardProps): ReactNode {
  const [isMeasuring, start] = usePending();
  const dependsOnProject = server.result?.dependsOnProject;
  const end = describeEnd(cause);
  const measure = (): Promise<void> => start(() => run('diagnosis.measure', { server: server.name }).then(onMeasured));
  return (
    <Card
      tone={dependsOnProject ? 'neutral' : 'bad'}
      title={dependsOnProject ? t('state.depends-on-project') : describeProblem(cause)}
    >
      {dependsOnProject ? (
        <>
          <p>{t('window.depends-on-project')}</p>
          <p className="muted">{describeProblem(cause)}</p>
        </>
      ) : (
        <>
          <Advice problem={cause} />
          <Consequence server={server} />
          {end && <p className="muted">{end}</p>}
        </>
      )}
      <Evidence problem={cause} />
      <Fixes server={server} problem={cause}>
        <EnterKeyButtons server={server} problem={cause} />
        {canBeMeasured(cause) && (
          <Button look="primary" aria-disabled={isMeasuring} onClick={measure}>
            {t('diagnosis.measure')}
          </Button>
        )}
        <MakeOptional server={server} />
        <CopyReport server={server} />
      </Fixes>
      {isMeasuring && (
        <p className="measuring muted">
          <Spinner />
          {t('diagnosis.measuring')}
        </p>
      )}
      <Findings server={server} problems={others} />
    </Card>
  );
}
