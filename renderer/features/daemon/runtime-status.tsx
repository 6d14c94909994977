import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { describeProblem, type Tone } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { RuntimeStatus as State, ThreadStatus } from '../../../electron/core/contract/reports.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { useThreadStatuses } from './thread-statuses.ts';
import './runtime-status.css';

/** The worst first. Nothing follows a start up, so a spinner would promise too much. */
const tones: Record<State, Tone> = {
  failed: 'bad',
  authenticationRequired: 'warning',
  cancelled: 'warning',
  outdated: 'warning',
  starting: 'neutral',
  connected: 'good',
  notStarted: 'neutral',
  disabled: 'neutral',
};

/** The state of Codex's own copies of a server, where its daemon runs. */
export function RuntimeStatus({ server }: { server: ServerSummary }): ReactNode {
  const daemon = useSnapshot((snapshot) => snapshot.daemon);
  return daemon && <InCodex server={server.name} isLaunched={server.shared || server.instant} />;
}

function InCodex({ server, isLaunched }: { server: string; isLaunched: boolean }): ReactNode {
  const [reply, ask] = useThreadStatuses(server);
  const [pending, start] = usePending();
  async function restart(): Promise<void> {
    // Behind the launcher, Codex sees no process end, and so a reload would restart nothing.
    await run('launcher.restart', { server, ifRunning: true });
    if ((await run('daemon.reload', {})).ok) await ask();
  }
  return (
    <section className="runtime" aria-label={t('window.runtime')}>
      <strong>{t('window.runtime')}</strong>
      <div className="runtime-states" aria-live="polite">
        <States reply={pending ? null : reply} />
      </div>
      <Button
        look="link"
        aria-label={t('window.runtime.ask')}
        title={t('window.runtime.ask')}
        onClick={() => start(ask)}
      >
        <RefreshCw />
      </Button>
      <Button
        look="link"
        title={t(isLaunched ? 'window.runtime.restart.launched' : 'window.runtime.restart.hint')}
        aria-disabled={pending}
        onClick={() => start(restart)}
      >
        {t('window.runtime.restart')}
      </Button>
    </section>
  );
}

function States({ reply }: { reply: Reply<ThreadStatus[] | null> | null }): ReactNode {
  if (!reply) return <StateLine tone="busy" text={t('window.runtime.asking')} />;
  if (!reply.ok) return <StateLine tone="warning" text={describeProblem(reply.problem)} />;
  const threads = reply.value;
  if (!threads?.length)
    return <StateLine tone="neutral" text={t(threads ? 'window.runtime.none' : 'window.runtime.gone')} />;
  return (Object.keys(tones) as State[]).map((state) => {
    const folders = threads.filter(({ status }) => status === state).map(({ folder }) => folder);
    const text = t('window.runtime.state', { state: t(`runtime.${state}`), count: folders.length });
    return folders.length > 0 && <StateLine key={state} tone={tones[state]} text={text} title={folders.join('\n')} />;
  });
}

function StateLine({ tone, text, title = text }: { tone: Tone; text: string; title?: string }): ReactNode {
  return (
    <p data-tone={tone} title={title}>
      <ToneMark tone={tone} />
      {text}
    </p>
  );
}
