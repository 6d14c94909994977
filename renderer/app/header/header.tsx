import { History } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { AddButton } from '../../features/definitions/add-button.tsx';
import { useDrawn } from '../../store/drawn.ts';
import { useLocked, useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { usePending } from '../../ui/pending.ts';
import { perform } from '../actions.tsx';
import { Verdict } from './verdict.tsx';
import './header.css';

const ViewPickers = lazyPart(() => import('../../features/projects/view-pickers.tsx'), 'ViewPickers');
const SetPicker = lazyPart(() => import('../../features/sets/set-picker.tsx'), 'SetPicker');
export function Header({ loaded }: { loaded: boolean }): ReactNode {
  const drawn = useDrawn();
  return (
    <header className="header">
      <h1>{t('window.name')}</h1>
      {loaded && (
        <>
          <Suspense>
            {drawn && <ViewPickers />}
            {drawn && <SetPicker />}
          </Suspense>
          <Verdict />
          <CheckAll />
          <Button
            data-shrinks="if-narrow"
            aria-label={t('window.history')}
            title={t('window.history')}
            onClick={() => perform('history')}
          >
            <History />
            <span>{t('window.history')}</span>
          </Button>
          <AddButton />
        </>
      )}
    </header>
  );
}

function CheckAll(): ReactNode {
  const awaited = useSnapshot(({ firstRun, view, servers }) =>
    servers.some(({ enabled, result }) => view.held || (firstRun && enabled && !result)),
  );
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
