import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { TabbedPage } from '../../ui/page.tsx';
import { DependentsTab } from './dependents/dependents-tab.tsx';
import { GridTab } from './grid/grid-tab.tsx';

export function ProjectsPage(): ReactNode {
  const [tab, setTab] = useState('servers');
  const tabs = [
    { id: 'servers', label: t('projects.tab.servers') },
    { id: 'dependents', label: t('dependents.title') },
  ];
  return (
    <TabbedPage
      title={t('window.page.projects')}
      about={t('projects.about')}
      tabs={tabs}
      chosen={tab}
      onChoose={setTab}
    >
      {tab === 'servers' ? <GridTab /> : <DependentsTab />}
    </TabbedPage>
  );
}
