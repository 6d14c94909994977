import { ChartColumn } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ActivityStatus } from '../../../electron/core/contract/commands/activity.ts';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Placeholder } from '../../ui/placeholder.tsx';
import { Refusal } from '../../ui/problem-details.tsx';

const POLL_MS = 1000;

/** Has the core look for new records, for as long as this is drawn and the window is in sight. */
function useCatchingUp(): Reply<ActivityStatus> | null {
  const [reply, setReply] = useState<Reply<ActivityStatus> | null>(null);
  useEffect(() => {
    let isOpen = true;
    let timer: number | undefined;
    async function poll(): Promise<void> {
      const next = document.hidden ? null : await client.call('activity.catchUp', {});
      if (!isOpen) return;
      if (next) setReply((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
      timer = window.setTimeout(poll, next?.ok && next.value.progress !== null ? 0 : POLL_MS);
    }
    void poll();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, []);
  return reply;
}

/** Stands in for its children until the records are read. Their `revision` changes whenever the figures may have. */
export function Live({ children }: { children(revision: string): ReactNode }): ReactNode {
  const reply = useCatchingUp();
  const ofConfig = useSnapshot(({ config, servers }) => [config, ...servers].map((one) => one.revision).join());
  const [wasRead, setWasRead] = useState(false);
  if (!reply) return <Loading label={t('activity.loading')} />;
  if (!reply.ok) return <Refusal title={t('activity.failed')} problem={reply.problem} />;
  const { enabled, progress, revision } = reply.value;
  if (!enabled) {
    return (
      <Placeholder icon={ChartColumn} title={t('activity.off')}>
        <Button onClick={() => run('activity.switch', { enabled: true })}>{t('activity.switch-on')}</Button>
      </Placeholder>
    );
  }
  if (progress === null && !wasRead) setWasRead(true);
  if (progress === null || wasRead) return children(`${revision} ${ofConfig}`);
  return (
    <div className="placeholder">
      <progress value={progress} aria-label={t('activity.loading')} />
      <p>{t('activity.reading', { progress })}</p>
    </div>
  );
}
