import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { TabbedPage } from '../../ui/page.tsx';
import { KeysTab } from '../secrets/keys-tab.tsx';

export function SafetyPage(): ReactNode {
  const [tab, setTab] = useState('keys');
  const tabs = [{ id: 'keys', label: t('keys.title') }];
  return (
    <TabbedPage title={t('window.page.safety')} about={t('safety.about')} tabs={tabs} chosen={tab} onChoose={setTab}>
      <KeysTab />
    </TabbedPage>
  );
}
