import { createLogUpdate } from 'log-update';
import { describeServer } from '../../../core/contract/describe.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Session } from '../../action.ts';
import { paint } from '../../terminal.ts';

const TONE_STYLES = { good: 'green', warning: 'yellow', bad: 'red', busy: 'cyan', neutral: 'dim' } as const;

/** Shows each server's state on the terminal as it changes. After `clear` it is drawn anew, and after `stop` it is not. */
export function showProgress({ subscribe }: Session): { clear(): void; stop(): void } {
  const { stderr } = process;
  const update = createLogUpdate(stderr, { showCursor: true });
  const began = Date.now();
  const unsubscribe = subscribe((event) => {
    if (event.type !== 'snapshot') return;
    const servers = event.snapshot.servers.filter(
      ({ state, result }) => state === 'starting' || (result?.at ?? 0) >= began,
    );
    const done = servers.filter(({ state }) => state !== 'starting');
    const width = Math.max(...servers.map(({ name }) => name.length));
    const lines = servers.map((server) => {
      const { text, tone } = describeServer(server);
      return `${paint(server.name.padEnd(width))}  ${paint(text, TONE_STYLES[tone], stderr)}`;
    });
    update([...lines, t('cli.progress', { done: done.length, total: servers.length })].join('\n'));
  });
  return {
    clear: () => update.clear(),
    stop() {
      unsubscribe();
      update.clear();
    },
  };
}
