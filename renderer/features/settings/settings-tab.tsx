import type { ReactNode } from 'react';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { KeysCard } from '../secrets/keys-card.tsx';
import { keysOfServer } from './draft.ts';
import { SavedForm } from './saved-form.tsx';

export function SettingsTab({ server }: { server: ServerSummary }): ReactNode {
  return (
    <div className="settings-scroll">
      <KeysCard server={server.name} />
      <SavedForm keys={keysOfServer} server={server} />
    </div>
  );
}
