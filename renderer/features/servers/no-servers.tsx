import { Cable, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { AddButton } from '../definitions/add-button.tsx';
import { ImportOffer } from '../import/import-offer.tsx';
import { openImport } from '../import/open.tsx';
import { reviewTrust } from '../projects/review-trust.tsx';

export function NoServers(): ReactNode {
  const { file, exists } = useSnapshot((snapshot) => snapshot.config);
  const hasIgnored = useSnapshot(({ ignored }) => ignored.length > 0);
  if (hasIgnored) {
    return (
      <Placeholder icon={ShieldAlert} title={t('window.only-ignored')}>
        <p>{t('window.only-ignored.why')}</p>
        <Button onClick={reviewTrust}>{t('projects.review')}</Button>
      </Placeholder>
    );
  }
  const state = exists ? 'no-servers' : 'no-config';
  return (
    <Placeholder icon={Cable} title={t(`window.${state}`)}>
      <p>{t(`window.${state}.why`, { file })}</p>
      <p>{t('window.no-servers.next')}</p>
      <AddButton />
      <ImportOffer />
      <Button look="link" onClick={() => openImport({ tab: 'paste' })}>
        {t('import.open.paste')}
      </Button>
      {exists && (
        <Button look="link" onClick={() => run('settings.open', {})}>
          {t('window.open-config')}
        </Button>
      )}
    </Placeholder>
  );
}
