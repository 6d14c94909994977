import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { describeFiles, describeNetwork, type Reach } from '../../../electron/core/contract/sandbox.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { openSandbox } from './open.tsx';
import './sandbox.css';

function describeReach(reach: Reach): string {
  const [fault] = reach.obstacle ? [reach.obstacle] : reach.warnings;
  if (fault) return describeProblem(fault);
  return t('sandbox.summary', { files: describeFiles(reach), network: describeNetwork(reach) });
}

function Summary({ server }: { server: string }): ReactNode {
  const reply = useReply('sandbox.reach', { server }, useConfigRevision());
  if (!reply) return t('sandbox.loading');
  return reply.ok ? reply.value.map(describeReach) : describeProblem(reply.problem);
}

/** What a server's sandbox holds it to, and the way to change that. */
export function SandboxRow({
  server: { name, transport, sandboxed, inContainer },
}: {
  server: ServerSummary;
}): ReactNode {
  const locked = useLocked();
  if (transport !== 'stdio') return null;
  return (
    <section className="settings sandbox-row" aria-label={t('sandbox.name')}>
      <div>
        <b>{t('sandbox.name')}</b>
        <span className="muted">{sandboxed || inContainer ? <Summary server={name} /> : t('sandbox.none')}</span>
        {(sandboxed || !inContainer) && (
          <Button disabled={locked} onClick={() => openSandbox(name)}>
            {t(sandboxed ? 'sandbox.change' : 'sandbox.set-up')}
          </Button>
        )}
      </div>
    </section>
  );
}
