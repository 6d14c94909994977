import { type ComponentType, lazy, type ReactNode, Suspense, useDeferredValue } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { chooseTab, type ServerTab, useView } from '../../store/view.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { ToolsTab } from '../tools/tools-tab.tsx';
import { ResultCard } from './result-card.tsx';
import { ServerHead } from './server-head.tsx';

const panels: Record<ServerTab, ComponentType<{ server: ServerSummary }>> = {
  tools: ToolsTab,
  log: lazy(async () => ({ default: (await import('../log/log-tab.tsx')).LogTab })),
};

export function ServerPage({ server }: { server: ServerSummary }): ReactNode {
  const tab = useView((view) => view.tab);
  const Panel = panels[useDeferredValue(tab)];
  const tabs = (Object.keys(panels) as ServerTab[]).map((id) => ({ id, label: t(`window.tab.${id}`) }));
  return (
    <>
      <ServerHead server={server} />
      <ResultCard server={server} />
      <Tabs tabs={tabs} chosen={tab} onChoose={chooseTab}>
        <Suspense>
          <Panel server={server} />
        </Suspense>
      </Tabs>
    </>
  );
}
