import { type ReactNode, useCallback, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Change } from '../../../electron/core/contract/outcome.ts';
import { openDialog } from '../../store/dialog.ts';
import { run, useStatus } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { usePending } from '../../ui/pending.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { describeStatus } from './status-text.ts';
import './status-strip.css';

const DiffDialog = lazyPart(() => import('../history/diff-dialog.tsx'), 'DiffDialog');

const StatusDialog = lazyPart(() => import('./status-dialog.tsx'), 'StatusDialog');

export function StatusStrip(): ReactNode {
  const status = useStatus((state) => state.status);
  const text = describeStatus(status);
  const [cut, setCut] = useState(false);
  const watchCut = useCallback((line: HTMLElement | null) => {
    if (!line) return undefined;
    const observer = new ResizeObserver(() => setCut(line.scrollWidth > line.clientWidth));
    observer.observe(line);
    return () => observer.disconnect();
  }, []);
  const hasMore = cut || (status.type === 'refused' && status.problem.evidence !== undefined);
  return (
    <div className="status-strip" role="status" data-type={status.type}>
      {status.type === 'refused' && <ToneMark tone="bad" />}
      <p key={text} ref={watchCut} className="one-line">
        {text}
      </p>
      {hasMore && (
        <Button look="link" onClick={() => openDialog(<StatusDialog status={status} />)}>
          {t('window.read-all')}
        </Button>
      )}
      {status.type === 'outcome' && 'entry' in status.outcome && status.outcome.entry && (
        <EntryActions entry={status.outcome.entry} change={status.outcome.change} />
      )}
    </div>
  );
}

function EntryActions({ entry, change }: { entry: string; change: Change }): ReactNode {
  const [, start] = usePending();
  return (
    <>
      <Button look="link" onClick={() => openDialog(<DiffDialog entry={entry} change={change} />)}>
        {t('window.show-diff')}
      </Button>
      <Button look="link" onClick={() => start(() => run('history.undo', { entry }))}>
        {t(change.undone ? 'window.redo' : 'window.undo')}
      </Button>
    </>
  );
}
