import { useEffect, useRef, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { LogLine } from '../../../electron/core/contract/server-status.ts';
import { client } from '../../store/client.ts';
import { run } from '../../store/status.ts';

const KEPT_LINES = 2000;
const PAUSE_MS = 80;

function append(lines: readonly LogLine[], fresh: readonly LogLine[]): readonly LogLine[] {
  const [last, first] = [lines.at(-1), fresh[0]];
  if (!first) return lines;
  const count = last ? first.id - last.id - 1 : 0;
  const gap: LogLine[] =
    count > 0 ? [{ id: first.id - 1, at: first.at, kind: 'note', text: t('window.log.dropped', { count }) }] : [];
  return [...lines, ...gap, ...fresh].slice(-KEPT_LINES);
}

/** Resolves after a pause, and not while the window is hidden, where no frames are drawn. */
function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), PAUSE_MS));
}

/** A server's latest lines. However fast they come, one request is out at a time; while not `live`, none is. */
export function useLiveLog(server: string, live: boolean): readonly LogLine[] | null {
  const [lines, setLines] = useState<readonly LogLine[] | null>(null);
  const after = useRef<number>(undefined);

  useEffect(() => {
    if (!live) return;
    let stopped = false;
    let behind = false;
    let fetching = false;

    async function catchUp(): Promise<void> {
      behind = true;
      if (fetching) return;
      fetching = true;
      while (behind && !stopped) {
        behind = false;
        const reply = await run('bench.log', { server, after: after.current });
        if (stopped) return;
        const fresh = reply.ok ? reply.value : [];
        after.current = fresh.at(-1)?.id ?? after.current;
        setLines((kept) => append(kept ?? [], fresh));
        await nextTurn();
      }
      fetching = false;
    }

    const unsubscribe = client.subscribe((event) => event.type === 'log' && event.server === server && catchUp());
    void catchUp();
    return () => {
      stopped = true;
      unsubscribe();
    };
  }, [server, live]);

  return lines;
}
