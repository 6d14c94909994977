import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Card } from '../../ui/card.tsx';
import type { CardProps } from './card-props.ts';

export function UncheckedCard({ cause }: CardProps): ReactNode {
  return (
    <Card tone="neutral" title={t('state.unchecked')}>
      <p>{describeProblem(cause)}</p>
    </Card>
  );
}
