import { PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeChanges } from '../../../electron/core/contract/describe-updates.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision, useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { usePendingChanges } from './pending.ts';
import './changes-card.css';

const ChangesDialog = lazyPart(() => import('./changes-dialog.tsx'), 'ChangesDialog');
const PinDialog = lazyPart(() => import('./pin-dialog.tsx'), 'PinDialog');

export function openChanges(server: string): void {
  openServerDialog(server, <ChangesDialog server={server} />);
}

export function openPin(server: string, name: string): void {
  openServerDialog(server, <PinDialog server={server} name={name} />);
}

export function ChangesCard({ server: { id, name, unpinned } }: { server: ServerSummary }): ReactNode {
  const count = usePendingChanges(id);
  const locked = useLocked();
  return (
    <>
      {count > 0 && <Changes server={name} count={count} />}
      {unpinned !== null && (
        <p className="pin-offer">
          <PinOff />
          <span>{t('pin.offer', { name: unpinned })}</span>
          <Button look="link" disabled={locked} onClick={() => openPin(name, unpinned)}>
            {t('pin.open')}
          </Button>
        </p>
      )}
    </>
  );
}

function Changes({ server, count }: { server: string; count: number }): ReactNode {
  const reply = useReply('changes.list', { server }, useConfigRevision(server));
  const changes = reply?.ok ? reply.value[0] : undefined;
  const unattended = changes?.tools.filter((tool) => tool.unattended).map(({ name }) => name) ?? [];
  return (
    <div className="changes-card">
      <Card tone="warning" title={t('changes.title', { server, count })}>
        <p>
          {changes && describeChanges(changes).join(' ')}
          {unattended.length > 0 && <strong>{t('changes.unattended', { tools: someNames(unattended) })}</strong>}
        </p>
        <Button onClick={() => openChanges(server)}>{t('changes.review')}</Button>
      </Card>
    </div>
  );
}
