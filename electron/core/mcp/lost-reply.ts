import { type Problem, problem } from '../contract/problem.ts';
import type { LogWatcher, ServerLog } from './log.ts';
import { parseMessage } from './message.ts';

/** A server may also log a reply on stdout just before it sends it. */
const GRACE_MS = 1000;
const REPLY_START = /\{\s*"(?:jsonrpc|id|result|error)"\s*:/;

type LossWatch = {
  /** Watches for the loss of the reply with this id, or for none. */
  expect(id: number | null): void;
  /** Set if the reply was probably lost, but not so surely that the wait should end. */
  suspected(): Problem | undefined;
};

/** Notices a reply that Codex could not read, and says why at once. Codex itself would wait until the timeout. */
export function watchForLoss(log: ServerLog, seconds: number, onLoss: (cause: Problem) => void): LossWatch {
  let expected: number | null = null;
  let suspected: Problem | undefined;
  let timer: NodeJS.Timeout | undefined;

  const watcher: LogWatcher = (kind, content) => {
    if (typeof content !== 'string') {
      const { code, params } = content;
      if (code !== 'message-too-large' && code !== 'message-unreadable') return;
      suspected =
        code === 'message-too-large'
          ? problem('reply-dropped', { mebibytes: Number(params.mebibytes), seconds })
          : content;
      timer ??= setTimeout(onLoss, GRACE_MS, suspected);
      return;
    }
    const start = kind === 'stdout' ? content.search(REPLY_START) : -1;
    if (start <= 0) return;
    // Only the beginning of a long line gets here, and that cannot be parsed.
    const message = parseMessage(content.slice(start));
    const isOurs = message?.method === undefined && String(message?.id) === String(expected);
    if (!isOurs && (message || !content.includes('"content"'))) return;
    suspected = { ...problem('reply-lost', { seconds }), evidence: { excerpt: log.clean(content) } };
    if (isOurs) timer ??= setTimeout(onLoss, GRACE_MS, suspected);
  };

  return {
    expect(id) {
      expected = id;
      clearTimeout(timer);
      suspected = timer = undefined;
      if (id === null) log.watchers.delete(watcher);
      else log.watchers.add(watcher);
    },
    suspected: () => suspected,
  };
}
