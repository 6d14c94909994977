import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Card } from '../../ui/card.tsx';

export function FirstRun(): ReactNode {
  return (
    <Card tone="busy" title={t('window.first-run')}>
      <p>{t('window.first-run.why')}</p>
    </Card>
  );
}
