import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { canBeMeasured, describeEnd } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Card } from '../../ui/card.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { DenialOffer } from '../sandbox/denial-offer.tsx';
import { EnterKeyButtons } from '../secrets/enter-key-buttons.tsx';
import { Consequence, CopyReport, MakeOptional, OpenSettings } from './actions.tsx';
import type { CardProps } from './card-props.ts';
import { Advice, Evidence } from './evidence.tsx';
import { Fixes } from './fixes.tsx';
import { MeasureButton } from './next-step.tsx';
import { useIsMeasuring } from './problems.ts';
import { Findings } from './warnings.tsx';

export function FailureCard({ server, cause, others }: CardProps): ReactNode {
  const isMeasuring = useIsMeasuring(server);
  const dependsOnProject = server.result?.dependsOnProject;
  const end = describeEnd(cause);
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
        </>
      )}
      <Fixes server={server} problem={cause}>
        <DenialOffer problem={cause} />
        <EnterKeyButtons server={server} problem={cause} />
        {canBeMeasured(cause) && <MeasureButton server={server} look="primary" />}
        <OpenSettings server={server} problem={cause} />
        <MakeOptional server={server} />
        <CopyReport server={server} />
      </Fixes>
      {isMeasuring && (
        <p className="measuring muted">
          <Spinner />
          {t('diagnosis.measuring')}
        </p>
      )}
      {end && <p className="ending muted">{end}</p>}
      <Evidence problem={cause} />
      <Findings server={server} problems={others} />
    </Card>
  );
}
