import { type ReactNode, useEffect, useId, useState } from 'react';
import { describeProblem, type Tone } from '../../../electron/core/contract/describe.ts';
import {
  type CopyState,
  describeCopy,
  type SharingReport,
  START_MODES,
  type StartMode,
} from '../../../electron/core/contract/launcher.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { edit } from '../../store/write.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { usePending } from '../../ui/pending.ts';
import { ProblemDetails, Refusal } from '../../ui/problem-details.tsx';
import { Switch } from '../../ui/switch.tsx';
import { ToneMark } from '../../ui/tone-mark.tsx';
import './sharing.css';

/** Memory changes without any event, and the hub is another process. */
const REFRESH_MS = 1500;
const TONES: Record<CopyState, Tone> = {
  starting: 'busy',
  ready: 'good',
  silent: 'warning',
  restarting: 'busy',
  failed: 'bad',
};

function useTicks(isRunning: boolean): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  return ticks;
}

export function StartSettings({ server }: { server: ServerSummary }): ReactNode {
  const reply = useReply(
    'launcher.report',
    { server: server.name },
    `${server.revision} ${useTicks(server.shared || server.instant)}`,
  );
  if (reply && !reply.ok) return <Refusal title={t('launcher.unavailable')} problem={reply.problem} />;
  const report = reply?.value.find((one) => one.server === server.name);
  if (!report) return null;
  const isWrapped = report.start !== 'usual';
  return (
    <div className="sharing">
      <Warnings report={report} />
      <Modes server={server} report={report} />
      {report.shared && <SharedChoices report={report} />}
      {(isWrapped || report.copies.length > 0) && <Copies report={report} />}
    </div>
  );
}

function choose(server: string, mode: StartMode): Promise<unknown> {
  if (mode === 'usual') return edit('launcher.allOff', { server });
  return edit(mode === 'shared' ? 'launcher.switch' : 'launcher.instant', { server, enabled: true });
}

function Warnings({
  report: { server, start, obstacle, failure, asks, copies },
}: {
  report: SharingReport;
}): ReactNode {
  const locked = useLocked();
  return (
    <>
      {obstacle && (
        <Card tone={start === 'usual' ? 'neutral' : 'warning'} title={t('launcher.unavailable')}>
          <p>{describeProblem(obstacle)}</p>
          {start !== 'usual' && (
            <Button disabled={locked} onClick={() => choose(server, 'usual')}>
              {t('remedy.unshare')}
            </Button>
          )}
        </Card>
      )}
      {failure && copies.length === 0 && (
        <Card tone="warning" title={t('launcher.notification.failed', { server })}>
          <ProblemDetails problem={failure} />
        </Card>
      )}
      {asks && (
        <Card tone="warning" title={t('launcher.asks.title')}>
          <p>{t('launcher.asks', { server })}</p>
          <Button disabled={locked} onClick={() => choose(server, 'instant')}>
            {t('launcher.make-instant')}
          </Button>
        </Card>
      )}
    </>
  );
}

function Modes({ server, report: { start, obstacle } }: { server: ServerSummary; report: SharingReport }): ReactNode {
  const { name, required, result } = server;
  const [id, locked] = [useId(), useLocked()];
  const [, track] = usePending();
  const seconds = (result?.startupMs ?? 0) / 1000;
  const saving = seconds >= 0.1 && !obstacle ? t('launcher.saves', { seconds }) : '';
  const remarks = required
    ? { instant: t('launcher.instant.required'), shared: saving }
    : { instant: saving, shared: '' };
  return (
    <div role="radiogroup" aria-labelledby={id}>
      <h3 id={id}>{t('launcher.how')}</h3>
      {START_MODES.map((mode) => (
        <label key={mode} className="sharing-mode">
          <input
            type="radio"
            name={id}
            aria-label={t(`launcher.${mode}`)}
            aria-describedby={`${id}-${mode}`}
            checked={mode === start}
            disabled={locked || (mode !== 'usual' && obstacle !== null)}
            onChange={() => track(() => choose(name, mode))}
          />
          <span>
            <strong>{t(`launcher.${mode}`)}</strong> {mode === 'instant' && <Badge>{t('launcher.recommended')}</Badge>}
          </span>
          <span id={`${id}-${mode}`} className="muted">
            {t(`launcher.${mode}.about`)} {mode !== 'usual' && remarks[mode]}
          </span>
        </label>
      ))}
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

function SharedChoices({ report: { server, pinned } }: { report: SharingReport }): ReactNode {
  const locked = useLocked();
  return (
    <section>
      <Choice
        label={t('launcher.pin')}
        checked={pinned === 'yes'}
        disabled={locked || pinned === 'own'}
        onSwitch={(isPinned) => edit('launcher.switch', { server, enabled: true, pinned: isPinned })}
      >
        <p>{t(pinned === 'own' ? 'launcher.pin.own' : 'launcher.pin.about')}</p>
      </Choice>
      <AtLogin />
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

function Copies({ report: { server, copies, clients } }: { report: SharingReport }): ReactNode {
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
      {copies.length === 0 && <p className="muted">{t('launcher.no-copies', { clients })}</p>}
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
