import { type ComponentType, type ReactNode, Suspense, useDeferredValue } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { chooseTab, type ServerTab, tabsOf, useChosenServer, useView } from '../../store/view.ts';
import { Card } from '../../ui/card.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { ChangesCard } from '../changes/changes-card.tsx';
import { RuntimeStatus } from '../daemon/runtime-status.tsx';
import { BlockedCard, ResultCard } from '../diagnosis/result-card.tsx';
import { ErrorBoundary } from '../support/error-boundary.tsx';
import { openToolTest } from '../test-calls/open.tsx';
import { ToolsTab } from '../tools/tools-tab.tsx';
import { Notice } from './notice.tsx';
import { ServerHead } from './server-head.tsx';

const panels: Record<ServerTab, ComponentType<{ server: ServerSummary }>> = {
  tools: ({ server }) => <ToolsTab server={server} onTest={openToolTest} />,
  activity: lazyPart(() => import('../activity/activity-page.tsx'), 'ActivityTab'),
  settings: lazyPart(() => import('../settings/saved-form.tsx'), 'SettingsTab'),
  offers: lazyPart(() => import('../test-calls/offers/offers-tab.tsx'), 'OffersTab'),
  log: lazyPart(() => import('../test-calls/log/log-tab.tsx'), 'LogTab'),
};

function ServerPage({ server }: { server: ServerSummary }): ReactNode {
  const offered = tabsOf(server);
  const tab = useView((view) => (offered.includes(view.tab) ? view.tab : 'tools'));
  const Panel = panels[useDeferredValue(tab)];
  const tabs = offered.map((id) => ({ id, label: t(`window.tab.${id}`) }));
  return (
    <>
      <ServerHead server={server} />
      <RuntimeStatus server={server} />
      {server.blockedBy && <BlockedCard server={server.name} file={server.blockedBy} />}
      {server.ofDesktopApp && (
        <Card tone="neutral" title={t('window.desktop-entry')}>
          <p>{t('desktop-entry', { server: server.name })}</p>
        </Card>
      )}
      <ResultCard server={server} />
      <ChangesCard server={server} />
      <Tabs tabs={tabs} chosen={tab} onChoose={chooseTab}>
        <ErrorBoundary subject={Panel}>
          <Suspense>
            <Panel server={server} />
          </Suspense>
        </ErrorBoundary>
      </Tabs>
    </>
  );
}

export function ChosenServer(): ReactNode {
  const server = useChosenServer();
  if (!server) return null;
  return (
    <>
      <Notice />
      <ServerPage key={server.id} server={server} />
    </>
  );
}
