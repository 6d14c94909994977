import {
  describeCheck,
  describeOutcome,
  describePlacedProblem,
  type Tone,
} from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { describeSignInDelivery } from '../../../electron/core/contract/sign-in.ts';
import { fellShort, type Status } from '../../store/status.ts';

export function describeStatus(status: Status): string {
  switch (status.type) {
    case 'idle':
      return t('window.idle');
    case 'copied':
      return t('diagnosis.copied');
    case 'outcome':
      return describeOutcome(status.outcome);
    case 'sign-in':
      return `${t(`sign-in.done.${status.done}`, status)} ${describeSignInDelivery(status)}`;
    case 'checked':
      return describeCheck(status.summary);
    case 'refused':
      return describePlacedProblem(status.problem);
  }
}

export function toneOf(status: Status): Tone | undefined {
  if (status.type === 'refused') return 'bad';
  if (status.type === 'sign-in') return status.delivery === 'reload-failed' ? 'warning' : 'good';
  if (status.type !== 'outcome' || !('entry' in status.outcome)) return undefined;
  return fellShort(status.outcome) ? 'warning' : 'good';
}

export function notesOf(status: Status): readonly Problem[] {
  return status.type === 'outcome' ? status.outcome.notes : [];
}

export function isVerified(status: Status): boolean {
  return status.type === 'outcome' && status.outcome.kind === 'applied' && status.outcome.verified;
}
