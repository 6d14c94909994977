import { Cable } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { run } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { Quote } from '../../ui/quote.tsx';
import { AddButton } from '../definition/add-button.tsx';

export function NoServers({ config: { file, exists } }: { config: Snapshot['config'] }): ReactNode {
  const state = exists ? 'no-servers' : 'no-config';
  return (
    <Placeholder icon={Cable} title={t(`window.${state}`)}>
      <p>{t(`window.${state}.why`, { file })}</p>
      <p>{t('window.no-servers.next')}</p>
      <Quote>{t('window.no-servers.command')}</Quote>
      <AddButton />
      {exists && <Button onClick={() => run('config.open', {})}>{t('window.open-config')}</Button>}
    </Placeholder>
  );
}
