import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ToolRow } from '../../../electron/core/contract/tools.ts';
import { Tool } from './tool.tsx';

const ROW_HEIGHT = 52;

type Props = { server: string; catalogued: boolean; tools: readonly ToolRow[] };

export function ToolTable({ server, catalogued, tools }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  // A row that scrolled away would take the focus, and a half-typed limit, with it.
  const rangeExtractor = useCallback(
    (range: Range) =>
      [...new Set([...defaultRangeExtractor(range), Math.min(focused, range.count - 1)])].sort((a, b) => a - b),
    [focused],
  );
  const rows = useVirtualizer({
    count: tools.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    rangeExtractor,
  });
  return (
    <div ref={scroller} className="tool-table">
      <div className="tool-columns" aria-hidden>
        <span>{t('window.tools.column.tool')}</span>
        <span>{t('window.tools.column.limit')}</span>
      </div>
      <ul aria-label={t('window.tab.tools')} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => {
          const tool = tools[index] as ToolRow;
          return (
            <li
              key={tool.name}
              aria-posinset={index + 1}
              aria-setsize={tools.length}
              data-off={!tool.enabled}
              style={{ top: start, height: size }}
              onFocus={() => setFocused(index)}
            >
              <Tool server={server} catalogued={catalogued} tool={tool} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
