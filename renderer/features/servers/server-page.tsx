import { type ComponentType, type ReactNode, Suspense, useDeferredValue } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { chooseTab, useView } from '../../store/view.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { ChangesCard } from '../changes/changes-card.tsx';
import { RuntimeStatus } from '../daemon/runtime-status.tsx';
import { ToolsTab } from '../tools/tools-tab.tsx';
import { BlockedCard } from './blocked-card.tsx';
import { ResultCard } from './result-card.tsx';
import { ServerHead } from './server-head.tsx';

const panels = {
  tools: ToolsTab,
  settings: lazyPart(() => import('../settings/settings-tab.tsx'), 'SettingsTab'),
  resources: lazyPart(() => import('../resources/resources-tab.tsx'), 'ResourcesTab'),
  prompts: lazyPart(() => import('../prompts/prompts-tab.tsx'), 'PromptsTab'),
  instructions: lazyPart(() => import('../instructions/instructions-tab.tsx'), 'InstructionsTab'),
  sharing: lazyPart(() => import('../launcher/sharing-tab.tsx'), 'SharingTab'),
  log: lazyPart(() => import('../log/log-tab.tsx'), 'LogTab'),
} satisfies Record<string, ComponentType<{ server: ServerSummary }>>;

export type ServerTab = keyof typeof panels;

export function tabsOf({ transport }: ServerSummary): ServerTab[] {
  return (Object.keys(panels) as ServerTab[]).filter((id) => id !== 'sharing' || transport === 'stdio');
}

export function ServerPage({ server }: { server: ServerSummary }): ReactNode {
  const offered = tabsOf(server);
  const tab = useView((view) => (offered.includes(view.tab) ? view.tab : 'tools'));
  const Panel = panels[useDeferredValue(tab)];
  const tabs = offered.map((id) => ({ id, label: t(`window.tab.${id}`) }));
  return (
    <>
      <ServerHead server={server} />
      <RuntimeStatus server={server} />
      {server.blockedBy && <BlockedCard key={server.name} server={server.name} file={server.blockedBy} />}
      <ResultCard server={server} />
      <ChangesCard server={server} />
      <Tabs tabs={tabs} chosen={tab} onChoose={chooseTab}>
        <Suspense>
          <Panel server={server} />
        </Suspense>
      </Tabs>
    </>
  );
}
