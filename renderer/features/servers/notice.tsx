import { CirclePause, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import { ImportOffer } from '../import/import-offer.tsx';
import './notice.css';

/** Says why servers are locked, or why none starts. */
export function Notice(): ReactNode {
  const locked = useLocked();
  const wait = useSnapshot(({ firstRun, view }) => (firstRun ? 'first-run' : view.held && 'held'));
  if (locked) {
    return (
      <div className="notice" data-tone="bad">
        <Lock />
        <p>{t('window.locked')}</p>
        <Button look="link" onClick={() => showPage('doctor')}>
          {t('window.locked.why')}
        </Button>
      </div>
    );
  }
  return (
    wait && (
      <div className="notice" data-tone="busy">
        <CirclePause />
        <p>
          <strong>{t(`window.${wait}`)}</strong> {t(`window.${wait}.why`)}{' '}
          {wait === 'first-run' && <ImportOffer look="link" />}
        </p>
      </div>
    )
  );
}
