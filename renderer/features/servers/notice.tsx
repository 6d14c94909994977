import { CirclePause, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';
import './notice.css';

/** Says why servers are locked, or why none starts. */
export function Notice(): ReactNode {
  const locked = useLocked();
  const isHeld = useSnapshot(({ view }) => view.held);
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
    isHeld && (
      <div className="notice" data-tone="busy">
        <CirclePause />
        <p>
          <strong>{t('window.held')}</strong> {t('window.held.why')}
        </p>
      </div>
    )
  );
}
