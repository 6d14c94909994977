import { type ReactNode, useId } from 'react';
import { create } from 'zustand';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../../electron/core/contract/snapshot.ts';
import { InstructionsTab } from './instructions-tab.tsx';
import { PromptsTab } from './prompts-tab.tsx';
import { ResourcesTab } from './resources-tab.tsx';
import '../../../ui/segments.css';

const panels = { resources: ResourcesTab, prompts: PromptsTab, instructions: InstructionsTab };
type Kind = keyof typeof panels;

/** Like the choice of a tab, it passes from one server to the next. */
const useKind = create<Kind>(() => 'resources');

/** What a server offers besides tools. */
export function OffersTab({ server }: { server: ServerSummary }): ReactNode {
  const [group, chosen] = [useId(), useKind()];
  const Panel = panels[chosen];
  return (
    <>
      <div className="segments offers-kinds" role="radiogroup" aria-label={t('window.tab.offers')}>
        {(Object.keys(panels) as Kind[]).map((kind) => (
          <label key={kind}>
            <input type="radio" name={group} checked={kind === chosen} onChange={() => useKind.setState(kind, true)} />
            {t(`window.tab.${kind}`)}
          </label>
        ))}
      </div>
      <Panel server={server} />
    </>
  );
}
