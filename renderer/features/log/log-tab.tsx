import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ScrollText } from 'lucide-react';
import { type ReactNode, type UIEvent, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { LogLine } from '../../../electron/core/contract/server-status.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { useLiveLog } from './live-log.ts';
import './log.css';

const LINE_HEIGHT = 20;

const clock = new Intl.DateTimeFormat('en', {
  hourCycle: 'h23',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});

export function LogTab({ server }: { server: ServerSummary }): ReactNode {
  // Scrolling up pauses the log: under a flood, the lines being read would otherwise be dropped within a second.
  const [following, setFollowing] = useState(true);
  const lines = useLiveLog(server.name, following);
  if (!lines) return <Loading label={t('window.log.loading')} />;
  if (lines.length === 0) {
    return (
      <Placeholder icon={ScrollText} title={t('window.log.empty')}>
        <p>{t('window.log.empty.why')}</p>
      </Placeholder>
    );
  }
  return (
    <div className="log">
      <Lines lines={lines} following={following} onFollow={setFollowing} />
      {!following && (
        <Button onClick={() => setFollowing(true)}>
          <ArrowDown />
          {t('window.log.follow')}
        </Button>
      )}
    </div>
  );
}

type Props = { lines: readonly LogLine[]; following: boolean; onFollow(following: boolean): void };

function Lines({ lines, following, onFollow }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 12,
    paddingStart: 8,
    paddingEnd: 8,
  });

  const count = lines.length;
  const viewHeight = rows.scrollRect?.height;
  useLayoutEffect(() => {
    if (following && viewHeight) scroller.current?.scrollTo({ top: count * LINE_HEIGHT + viewHeight });
  }, [following, count, viewHeight]);

  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent): void {
    onFollow(scrollHeight - scrollTop - clientHeight < 2);
  }

  return (
    <div ref={scroller} role="log" aria-live="off" aria-label={t('window.tab.log')} onScroll={onScroll}>
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => {
          const { id, at, kind, text } = lines[index] as LogLine;
          return (
            <code key={id} data-kind={kind} style={{ top: start, height: size }}>
              <time>{clock.format(at)}</time> <span>{t(`window.log.kind.${kind}`)}</span> {text}
            </code>
          );
        })}
      </div>
    </div>
  );
}
