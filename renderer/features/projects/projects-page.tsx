import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { TabbedPage } from '../../ui/page.tsx';
import { DependentsTab } from './dependents/dependents-tab.tsx';

export function ProjectsPage(): ReactNode {
  const [tab, setTab] = useState('dependents');
  const tabs = [{ id: 'dependents', label: t('dependents.title') }];
  return (
    <TabbedPage
      title={t('window.page.projects')}
      about={t('dependents.about')}
      tabs={tabs}
      chosen={tab}
      onChoose={setTab}
    >
      <DependentsTab />
    </TabbedPage>
  );
}
