import type { ReactNode } from 'react';
import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';

export function WarningsDialog(): ReactNode {
  const warnings = useSnapshot(({ config }) => config.warnings);
  return (
    <Dialog title={t('window.config-warnings', { count: warnings.length })}>
      {warnings.map((warning) => (
        <ProblemDetails key={describePlacedProblem(warning)} problem={warning} />
      ))}
    </Dialog>
  );
}
