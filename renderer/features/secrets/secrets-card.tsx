import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { edit } from '../../store/write.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';

/** Warns of the server's secrets in a project file, and of those that history still holds. */
export function SecretsCard({ server }: { server: string }): ReactNode {
  const [purges, setPurges] = useState(0);
  const revision = useConfigRevision();
  const listed = useReply('secrets.list', { server }, revision);
  const inHistory = useReply('secrets.purge', { server, dryRun: true }, `${revision}:${purges}`);
  const secrets = listed?.ok ? listed.value : [];
  const count = inHistory?.ok ? inHistory.value.entries : 0;
  const inProject = secrets.filter(({ layer }) => layer.kind === 'project').length;
  return (
    <>
      {inProject > 0 && (
        <Card tone="bad" title={t('secrets.title-project', { count: inProject })}>
          <p>{t('secrets.why-project')}</p>
        </Card>
      )}
      {count > 0 && (
        <Card tone="neutral" title={t('secrets.title-history')}>
          <p>{t('secrets.in-history', { count })}</p>
          <Button onClick={() => edit('secrets.purge', { server }).then(() => setPurges(purges + 1))}>
            {t('secrets.purge')}
          </Button>
        </Card>
      )}
    </>
  );
}
