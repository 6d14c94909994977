import { useCallback, useEffect, useRef, useState } from 'react';
import type { Reply, Result } from '../../../electron/core/contract/commands/index.ts';
import { client } from '../../store/client.ts';

/** Arrow keys pass over servers faster than this. */
const DWELL_MS = 250;

type Answer = Reply<Result<'daemon.status'>> | null;

/**
 * The server's state in Codex's open threads. Asking wakes a thread's dormant copy, so this asks only once the server
 * has stayed on screen, when the user comes back to the window, after a reload, and when told to.
 */
export function useThreadStatuses(server: string): [answer: Answer, ask: () => Promise<void>] {
  const [answer, setAnswer] = useState<Answer>(null);
  const questions = useRef(0);
  const ask = useCallback(async () => {
    const question = ++questions.current;
    const reply = await client.call('daemon.status', { server });
    if (question === questions.current) setAnswer(reply);
  }, [server]);

  useEffect(() => {
    let timer = setTimeout(ask, DWELL_MS);
    function askSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(ask, DWELL_MS);
    }
    const unsubscribe = client.subscribe((event) => {
      const news = event.type === 'outcome' ? event.outcome : event;
      if ('delivery' in news && news.delivery === 'reloaded' && !document.hidden) askSoon();
    });
    window.addEventListener('focus', askSoon);
    return () => {
      clearTimeout(timer);
      unsubscribe();
      window.removeEventListener('focus', askSoon);
    };
  }, [ask]);

  return [answer, ask];
}
