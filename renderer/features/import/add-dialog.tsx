import { type DragEvent, type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { AppsTab } from './apps-tab.tsx';
import { useDestination } from './destination.ts';
import { ManualTab } from './manual-tab.tsx';
import type { Settings } from './new-server.ts';
import { type Pasted, PasteTab } from './paste-tab.tsx';
import { RegistryTab } from './registry/registry-tab.tsx';
import './add-dialog.css';

const TABS = ['paste', 'apps', 'registry', 'manual'] as const;

type Tab = (typeof TABS)[number];
type Props = { tab?: Tab; name?: string; settings?: Readonly<Settings> };

export function AddDialog({ name, settings, tab: first = name ? 'manual' : 'paste' }: Props): ReactNode {
  // A tab stays once it has been seen, and so do its answers. The registry is not asked before that.
  const [seen, setSeen] = useState<readonly Tab[]>([first]);
  const [pasted, setPasted] = useState<Pasted>('');
  const [dropping, setDropping] = useState(false);
  const destination = useDestination();
  const chosen = seen[0] ?? first;

  function show(tab: Tab): void {
    setSeen((earlier) => [tab, ...earlier.filter((other) => other !== tab)]);
  }

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDropping(true);
  }

  function drop(event: DragEvent): void {
    const [dropped] = event.dataTransfer.files;
    setDropping(false);
    if (!dropped) return;
    event.preventDefault();
    setPasted(dropped);
    show('paste');
  }

  const panes: Record<Tab, ReactNode> = {
    paste: <PasteTab destination={destination} pasted={pasted} onPaste={setPasted} isFirst={first === 'paste'} />,
    apps: <AppsTab destination={destination} />,
    registry: <RegistryTab destination={destination} />,
    manual: <ManualTab destination={destination} name={name} settings={settings} />,
  };
  return (
    <Dialog title={t('definitions.add.title')}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a button that chooses a file. */}
      <div
        className="add-server"
        data-dropping={dropping}
        onDragOver={hover}
        onDragLeave={() => setDropping(false)}
        onDrop={drop}
      >
        <Tabs<Tab> tabs={TABS.map((id) => ({ id, label: t(`import.tab.${id}`) }))} chosen={chosen} onChoose={show}>
          {TABS.filter((tab) => seen.includes(tab)).map((tab) => (
            <div key={tab} className="add-pane" hidden={tab !== chosen}>
              {panes[tab]}
            </div>
          ))}
        </Tabs>
      </div>
    </Dialog>
  );
}
