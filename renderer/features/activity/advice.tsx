import { type ReactNode, useRef } from 'react';
import { type Advice, describeAdvice } from '../../../electron/core/contract/activity.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { useLocked } from '../../store/snapshot.ts';
import { inChosenScope, inScope } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { EditDialog } from '../../ui/edit-dialog.tsx';
import { useSought } from '../../ui/sought.ts';
import { LimitDialog } from '../tools/limit-dialog.tsx';

function dialogFor(advice: Advice): ReactNode {
  const { server } = advice;
  if (advice.kind === 'limit') return <LimitDialog server={server} tool={advice.tool} proposed={advice.limit} />;
  const { title, reason } = describeAdvice(advice);
  const common = { title, action: t('activity.turn-off'), children: <p className="muted">{reason}</p> };
  if (advice.kind === 'timeout') {
    const input = { server, changes: [{ path: ['tool_timeout_sec'], value: advice.proposedSec }], ...inChosenScope() };
    return <EditDialog {...common} action={t('activity.raise')} command="settings.change" input={input} />;
  }
  const off = { server, enabled: false, ...inScope() };
  if (advice.kind === 'unused-server') return <EditDialog {...common} command="servers.switch" input={off} />;
  const tools = advice.kind === 'failing' ? [advice.tool] : [...advice.tools];
  return <EditDialog {...common} command="tools.switchSeveral" input={{ ...off, tools }} />;
}

/** Previews the one edit that follows the advice. */
export function review(advice: Advice): void {
  openServerDialog(advice.server, dialogFor(advice));
}

export function AdviceList({ advice }: { advice: readonly Advice[] }): ReactNode {
  const locked = useLocked();
  const section = useRef<HTMLElement>(null);
  useSought('advice', section);
  if (advice.length === 0) return null;
  return (
    <section ref={section}>
      <h3>{t('activity.advice')}</h3>
      <ul className="activity-advice" aria-label={t('activity.advice')}>
        {advice.map((one) => {
          const { title, reason } = describeAdvice(one);
          return (
            <li key={title}>
              <p>
                {title}
                <small>{reason}</small>
              </p>
              <Button disabled={locked} onClick={() => review(one)}>
                {t('activity.review')}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
