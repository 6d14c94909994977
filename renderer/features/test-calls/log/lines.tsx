import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, type UIEvent, useLayoutEffect, useRef } from 'react';
import { spokenLanguage, t } from '../../../../electron/core/contract/messages/index.ts';
import type { TraceLine } from '../../../../electron/core/contract/test-calls.ts';

const LINE_HEIGHT = 20;

const clocks = new Map<string, Intl.DateTimeFormat>();

function timeOf(at: number): string {
  const language = spokenLanguage();
  const clock =
    clocks.get(language) ??
    new Intl.DateTimeFormat(language, {
      hourCycle: 'h23',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
      fractionalSecondDigits: 3,
    });
  clocks.set(language, clock);
  return clock.format(at);
}

export function lineText({ at, kind, text, subject = '' }: TraceLine): string {
  return [timeOf(at), t(`window.log.kind.${kind}`), text, subject].join('  ').trimEnd();
}

type Props = {
  lines: readonly TraceLine[];
  following: boolean;
  opened: number | undefined;
  onFollow(following: boolean): void;
  onOpen(line: TraceLine): void;
};

export function Lines({ lines, following, opened, onFollow, onOpen }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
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
    const isAtEnd = scrollHeight - scrollTop - clientHeight < 2;
    if (isAtEnd ? scrollTop > lastTop.current : scrollTop < lastTop.current) onFollow(isAtEnd);
    lastTop.current = scrollTop;
  }

  return (
    <div ref={scroller} role="log" aria-live="off" aria-label={t('window.tab.log')} onScroll={onScroll}>
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => {
          const line = lines[index] as TraceLine;
          const { id, at, kind, text, subject, hasPayload } = line;
          return (
            <code key={id} data-kind={kind} style={{ top: start, height: size }}>
              <time>{timeOf(at)}</time> <span>{t(`window.log.kind.${kind}`)}</span>{' '}
              {hasPayload ? (
                <button type="button" aria-expanded={id === opened} onClick={() => onOpen(line)}>
                  {text}
                </button>
              ) : (
                text
              )}
              {subject && <i>{subject}</i>}
            </code>
          );
        })}
      </div>
    </div>
  );
}
