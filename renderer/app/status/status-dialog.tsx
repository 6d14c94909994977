import type { ReactNode } from 'react';
import { describePlacedProblem, describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { useStatus } from '../../store/status.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';
import { describeStatus, isVerified, notesOf } from './status-text.ts';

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

export function StatusDialog(): ReactNode {
  const status = useStatus((state) => state.status);
  if (status.type === 'refused') {
    return (
      <Dialog title={t('window.refused')}>
        <ProblemDetails problem={status.problem} />
      </Dialog>
    );
  }
  const notes = notesOf(status).map(describeProblem);
  return (
    <Dialog title={t('window.what-happened')}>
      {[describeStatus(status), ...notes].map((text) => (
        <p key={text}>{text}</p>
      ))}
      {isVerified(status) && <p className="muted">{t('window.verified')}</p>}
    </Dialog>
  );
}
