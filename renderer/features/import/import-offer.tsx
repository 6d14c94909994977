import type { ReactNode } from 'react';
import { spokenLanguage, t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { openImport } from './open.tsx';
import './import-offer.css';

/** Draws nothing unless another client has servers. */
export function ImportOffer({ look = 'card' }: { look?: 'card' | 'link' }): ReactNode {
  const project = useSnapshot(({ view }) => view.project?.folder);
  const found = useReply('import.find', {}, project);
  if (!found?.ok || found.value.clients.length === 0) return null;
  const { clients } = found.value;
  const count = clients.reduce((sum, client) => sum + client.count, 0);
  const names = new Intl.ListFormat(spokenLanguage()).format(clients.map(({ client }) => t(`client.${client}`)));
  const offer = t('import.offer', { count, clients: names });
  if (look === 'link') {
    return (
      <Button look="link" title={offer} onClick={() => openImport()}>
        {t('import.offer.short')}
      </Button>
    );
  }
  return (
    <div className="import-offer">
      <p>{offer}</p>
      <Button onClick={() => openImport()}>{t('import.offer.review')}</Button>
    </div>
  );
}
