import { type DragEvent, type ReactNode, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ClientsTab } from './clients-tab.tsx';
import { type Pasted, PasteTab } from './paste-tab.tsx';
import { RegistryTab } from './registry/registry-tab.tsx';
import './import.css';

const TABS = ['clients', 'paste', 'registry'] as const;

/** `file` is one that was dropped elsewhere on the window. */
type Props = { tab?: (typeof TABS)[number]; file?: File };

export function ImportDialog({ file, tab: first = file ? 'paste' : 'clients' }: Props): ReactNode {
  const [tab, setTab] = useState(first);
  const [pasted, setPasted] = useState<Pasted>(file ?? '');
  const [dropping, setDropping] = useState(false);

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
    setTab('paste');
  }

  return (
    <Dialog title={t('import.title')} size="large">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a button that chooses a file. */}
      <div
        className="import"
        data-dropping={dropping}
        onDragOver={hover}
        onDragLeave={() => setDropping(false)}
        onDrop={drop}
      >
        <Tabs<typeof tab>
          tabs={TABS.map((id) => ({ id, label: t(`import.tab.${id}`) }))}
          chosen={tab}
          onChoose={setTab}
        >
          {tab === 'clients' && <ClientsTab />}
          {tab === 'paste' && <PasteTab pasted={pasted} onPaste={setPasted} />}
          {tab === 'registry' && <RegistryTab />}
        </Tabs>
      </div>
    </Dialog>
  );
}
