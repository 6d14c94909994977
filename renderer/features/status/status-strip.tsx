import { type ReactNode, useCallback, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Change } from '../../../electron/core/contract/outcome.ts';
import { openDialog } from '../../store/dialog.ts';
import { run, useStatus } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { describeStatus } from './status-text.ts';
import './status-strip.css';

export function StatusStrip(): ReactNode {
  const status = useStatus((state) => state.status);
  const text = describeStatus(status);
  const [cut, setCut] = useState(false);
  const watchCut = useCallback((line: HTMLElement) => {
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
        <Button look="link" onClick={() => openDialog({ kind: 'status', status })}>
          {t('window.read-all')}
        </Button>
      )}
      {status.type === 'outcome' && status.outcome.kind === 'applied' && (
        <EntryActions entry={status.outcome.entry} change={status.outcome.change} />
      )}
    </div>
  );
}

function EntryActions({ entry, change }: { entry: string; change: Change }): ReactNode {
  const [, start] = usePending();
  return (
    <>
      <Button look="link" onClick={() => openDialog({ kind: 'diff', entry, change })}>
        {t('window.show-diff')}
      </Button>
      <Button look="link" onClick={() => start(() => run('history.undo', { entry }))}>
        {t(change.undone ? 'window.redo' : 'window.undo')}
      </Button>
    </>
  );
}
