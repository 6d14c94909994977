import type { ReactNode } from 'react';
import { describeChange } from '../../../electron/core/contract/describe.ts';
import type { Change } from '../../../electron/core/contract/outcome.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { EntryDiff } from './entry-diff.tsx';

export function DiffDialog({ entry, change }: { entry: string; change: Change }): ReactNode {
  return (
    <Dialog title={describeChange(change)}>
      <EntryDiff entry={entry} />
    </Dialog>
  );
}
