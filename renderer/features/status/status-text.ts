import { describeCheck, describeOutcome, describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Status } from '../../store/status.ts';

export function describeStatus(status: Status): string {
  switch (status.type) {
    case 'idle':
      return t('window.idle');
    case 'outcome':
      return describeOutcome(status.outcome);
    case 'checked':
      return describeCheck(status.summary);
    case 'refused':
      return describePlacedProblem(status.problem);
  }
}
