import { type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { TabbedPage } from '../../ui/page.tsx';
import { ContextTab } from '../context/context-tab.tsx';
import { Live } from './live.tsx';
import { Report } from './report.tsx';

type Tab = 'tools' | 'calls' | 'context';

export function ActivityPage(): ReactNode {
  const [tab, setTab] = useState<Tab>('tools');
  const tabs = [
    { id: 'tools', label: t('activity.tab.tools') },
    { id: 'calls', label: t('activity.tab.calls') },
    { id: 'context', label: t('window.page.context') },
  ] as const;
  const about = t(tab === 'context' ? 'context.about' : 'activity.about');
  return (
    <TabbedPage<Tab> title={t('window.page.activity')} about={about} tabs={tabs} chosen={tab} onChoose={setTab}>
      {tab === 'context' ? <ContextTab /> : <Live>{(revision) => <Report parts={[tab]} revision={revision} />}</Live>}
    </TabbedPage>
  );
}

export function ActivityTab({ server }: { server: ServerSummary }): ReactNode {
  return (
    <div className="titled-page page-scroll">
      <Live>{(revision) => <Report server={server.name} parts={['tools', 'calls']} revision={revision} />}</Live>
    </div>
  );
}
