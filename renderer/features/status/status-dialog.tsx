import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Status } from '../../store/status.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ProblemDetails } from '../../ui/problem-details.tsx';
import { describeStatus } from './status-text.ts';

export function StatusDialog({ status }: { status: Status }): ReactNode {
  return status.type === 'refused' ? (
    <Dialog title={t('window.refused')}>
      <ProblemDetails problem={status.problem} />
    </Dialog>
  ) : (
    <Dialog title={t('window.what-happened')}>{describeStatus(status)}</Dialog>
  );
}
