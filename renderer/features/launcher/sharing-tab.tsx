import { type ReactNode, useEffect, useState } from 'react';
import { describeProblem, type Tone } from '../../../electron/core/contract/describe.ts';
import { type CopyState, describeCopy, type SharingReport } from '../../../electron/core/contract/launcher.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { edit } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ProblemDetails, Refusal } from '../../ui/problem-details.tsx';
import { Switch } from '../../ui/switch.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import { Usage } from './usage.tsx';
import './sharing.css';

/** Memory changes without any event, and the hub may be another process. */
const REFRESH_MS = 1500;
const TONES: Record<CopyState, Tone> = { starting: 'busy', ready: 'good', restarting: 'busy', failed: 'bad' };

function useTicks(isRunning: boolean): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  return ticks;
}

export function SharingTab({ server }: { server: ServerSummary }): ReactNode {
  const reply = useReply('launcher.report', { server: server.name }, `${server.revision} ${useTicks(server.shared)}`);
  if (reply && !reply.ok) return <Refusal title={t('launcher.unavailable')} problem={reply.problem} />;
  const report = reply?.value.find((one) => one.server === server.name);
  if (!report) return null;
  return (
    <div className="sharing">
      {report.obstacle && (
        <Card tone={report.shared ? 'warning' : 'neutral'} title={t('launcher.unavailable')}>
          <p>{describeProblem(report.obstacle)}</p>
        </Card>
      )}
      <Choices server={server} report={report} />
      {(report.shared || report.copies.length > 0) && <Copies report={report} />}
      {(report.shared || report.tools.length > 0) && <Usage report={report} />}
    </div>
  );
}

function Choice({ children, ...control }: Parameters<typeof Switch>[0] & { children: ReactNode }): ReactNode {
  return (
    <div className="sharing-choice">
      <div>
        <h3>{control.label}</h3>
        {children}
      </div>
      <Switch {...control} />
    </div>
  );
}

function Choices({ server, report }: { server: ServerSummary; report: SharingReport }): ReactNode {
  const { name, result } = server;
  const { shared, obstacle, pinned } = report;
  const locked = useLocked();
  const seconds = (result?.startupMs ?? 0) / 1000;
  return (
    <section>
      <Choice
        label={t('launcher.switch')}
        checked={shared}
        disabled={locked || (!shared && obstacle !== null)}
        onSwitch={(enabled) => edit('launcher.switch', { server: name, enabled })}
      >
        <p>{t('launcher.about')}</p>
        <ul>
          {seconds >= 0.1 && !obstacle && <li>{t('launcher.saves', { seconds })}</li>}
          <li>{t('launcher.caveat.state')}</li>
          <li>{t('launcher.caveat.quit')}</li>
        </ul>
      </Choice>
      <Choice
        label={t('launcher.pin')}
        checked={pinned === 'yes'}
        disabled={locked || !shared || pinned === 'own'}
        onSwitch={(isPinned) => edit('launcher.switch', { server: name, enabled: true, pinned: isPinned })}
      >
        <p>{t(pinned === 'own' ? 'launcher.pin.own' : 'launcher.pin.about')}</p>
      </Choice>
      {shared && <AtLogin />}
    </section>
  );
}

function AtLogin(): ReactNode {
  const [changes, setChanges] = useState(0);
  const reply = useReply('launcher.atLogin', {}, changes);
  return (
    <Choice
      label={t('launcher.login')}
      checked={reply?.ok === true && reply.value}
      disabled={!reply}
      onSwitch={(enabled) => run('launcher.atLogin', { enabled }).then(() => setChanges(changes + 1))}
    >
      <p>{t('launcher.login.about')}</p>
    </Choice>
  );
}

function Copies({ report: { server, copies, hubPid } }: { report: SharingReport }): ReactNode {
  return (
    <section aria-label={t('launcher.copies')}>
      <div className="sharing-heading">
        <h3>{t('launcher.copies')}</h3>
        {copies.length > 0 && (
          <Button look="link" onClick={() => run('launcher.restart', { server })}>
            {t('launcher.restart')}
          </Button>
        )}
      </div>
      {copies.length === 0 && <p className="muted">{t(hubPid === null ? 'share-not-served' : 'launcher.no-copies')}</p>}
      <ul>
        {copies.map((copy) => (
          <li key={`${copy.pid} ${copy.folder}`} className="sharing-copy">
            <ToneMark tone={TONES[copy.state]} />
            <code className="one-line" title={copy.folder}>
              {copy.folder}
            </code>
            <span className="muted">{describeCopy(copy)}</span>
            {copy.failure && (
              <div>
                <ProblemDetails problem={copy.failure} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
