import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { usePending } from '../../ui/pending.ts';
import { AddButton } from '../definition/add-button.tsx';
import { Verdict } from './verdict.tsx';
import './header.css';

const HistoryDialog = lazyPart(() => import('../history/history-dialog.tsx'), 'HistoryDialog');

export function Header({ loaded }: { loaded: boolean }): ReactNode {
  return (
    <header className="header">
      <h1>{t('window.name')}</h1>
      {loaded && (
        <>
          <Verdict />
          <CheckAll />
          <Button onClick={() => openDialog(<HistoryDialog />)}>{t('window.history')}</Button>
          <AddButton />
        </>
      )}
    </header>
  );
}

function CheckAll(): ReactNode {
  const awaited = useSnapshot(({ firstRun, servers }) => firstRun && servers.length > 0);
  const locked = useLocked();
  const [pending, start] = usePending();
  return (
    <Button
      look={awaited && !locked ? 'primary' : 'plain'}
      aria-disabled={pending}
      onClick={() => start(() => run('servers.check', {}))}
    >
      {t('window.check-all')}
    </Button>
  );
}
