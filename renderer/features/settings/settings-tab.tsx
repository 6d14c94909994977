import type { ReactNode } from 'react';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { keysOfServer } from './draft.ts';
import { SavedForm } from './saved-form.tsx';

export function SettingsTab({ server }: { server: ServerSummary }): ReactNode {
  return (
    <div className="settings-scroll">
      <SavedForm keys={keysOfServer} server={server} />
    </div>
  );
}
