import { useEffect, useRef, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { TraceLine } from '../../../../electron/core/contract/test-calls.ts';
import { client } from '../../../store/client.ts';
import { run } from '../../../store/status.ts';

const KEPT_LINES = 2000;
const PAUSE_MS = 80;

export const SORTS = {
  launch: 'lifecycle',
  exit: 'lifecycle',
  note: 'lifecycle',
  sent: 'protocol',
  received: 'protocol',
  stdout: 'output',
  stderr: 'output',
} as const;

/** Each sort has its own allowance, so that a flood of output leaves the messages around it. */
function append(lines: readonly TraceLine[], fresh: readonly TraceLine[]): readonly TraceLine[] {
  if (fresh.length === 0) return lines;
  const counts = { lifecycle: 0, protocol: 0, output: 0 };
  return [...lines, ...fresh]
    .reverse()
    .filter(({ kind }) => ++counts[SORTS[kind]] <= KEPT_LINES)
    .reverse();
}

/** Says where lines are missing. */
export function withGaps(lines: readonly TraceLine[]): TraceLine[] {
  return lines.flatMap((line, index) => {
    const { id, at } = line;
    const count = id - (lines[index - 1]?.id ?? 0) - 1;
    if (count <= 0) return line;
    return [{ id: id - 1, at, kind: 'note', text: t('window.log.dropped', { count }), hasPayload: false }, line];
  });
}

/** Resolves after a pause, and not while the window is hidden, where no frames are drawn. */
function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), PAUSE_MS));
}

/** A server's latest lines. However fast they come, one request is out at a time; while not `live`, none is. */
export function useLiveLog(server: string, live: boolean): readonly TraceLine[] | null {
  const [lines, setLines] = useState<readonly TraceLine[] | null>(null);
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
        const reply = await run('test-calls.log', { server, after: after.current });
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
