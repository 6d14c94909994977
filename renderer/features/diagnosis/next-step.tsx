import type { ReactNode } from 'react';
import { canBeMeasured, keysAskedFor, obviousFix } from '../../../electron/core/contract/explain.ts';
import { say, t } from '../../../electron/core/contract/messages/index.ts';
import type { Fix, Problem } from '../../../electron/core/contract/problem.ts';
import { callsForSignIn } from '../../../electron/core/contract/server-status.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useLocked } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { edit, inChosenScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { usePending } from '../../ui/pending.ts';
import { openEnterKey } from '../secrets/open.tsx';
import { openSignIn } from '../sign-in/open-sign-in.tsx';
import { measure, useIsMeasuring } from './problems.ts';

type Props = { server: ServerSummary; problem: Problem; look?: 'plain' | 'primary' };

/** Applies a fix and, if the problem had stopped the server or holds it up, starts it again. */
export function FixButton({ server: { name, state }, problem, fix, look }: Props & { fix: Fix }): ReactNode {
  const [pending, start] = usePending();
  const locked = useLocked();
  const retries = problem.severity === 'error' || state === 'starting';

  async function apply(): Promise<void> {
    const reply = await edit('diagnosis.fix', { server: name, fix: fix.id, ...inChosenScope() });
    if (reply.ok && retries) await run('servers.restart', { server: name });
  }

  return (
    <Button look={look} title={say(fix.label)} disabled={locked} aria-disabled={pending} onClick={() => start(apply)}>
      {t(retries ? 'diagnosis.apply-and-retry' : 'diagnosis.apply')}
    </Button>
  );
}

/** One button for both, so that it keeps the focus. */
export function MeasureButton({ server, look }: Omit<Props, 'problem'>): ReactNode {
  const isMeasuring = useIsMeasuring(server);
  const toggle = (): unknown =>
    isMeasuring ? run('diagnosis.stopMeasuring', { server: server.name }) : measure(server);
  return (
    <Button look={isMeasuring ? 'plain' : look} onClick={toggle}>
      {t(isMeasuring ? 'diagnosis.stop-measuring' : 'diagnosis.measure')}
    </Button>
  );
}

/** What the user can do about a problem in one click, or else `children`. A choice among fixes needs the whole card. */
export function NextStep({ children, ...props }: Props & { children?: ReactNode }): ReactNode {
  const { server, problem } = props;
  const fix = obviousFix(problem);
  if (problem.fixes?.length) return fix ? <FixButton {...props} fix={fix} /> : children;
  if (canBeMeasured(problem)) return <MeasureButton {...props} />;
  if (callsForSignIn(problem) && problem.code.startsWith('sign-in'))
    return <Button onClick={() => openSignIn(server.name)}>{t('sign-in.sign-in')}</Button>;
  const [name, another] = keysAskedFor(problem);
  if (!name || another || server.plugin) return children;
  return <Button onClick={() => openEnterKey({ server: server.name, name })}>{t('overview.enter-key')}</Button>;
}
