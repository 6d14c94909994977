import type { ReactNode } from 'react';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogForm } from '../../ui/dialog-form.tsx';
import { refreshSets } from './use-sets.ts';

type Props = { title: string; action: string; onSave(): Promise<Reply<unknown>>; children: ReactNode };

export function SetForm({ title, action, onSave, children }: Props): ReactNode {
  return (
    <Dialog title={title}>
      <DialogForm action={action} failure={t('sets.failed')} onSave={() => onSave().finally(refreshSets)}>
        {children}
      </DialogForm>
    </Dialog>
  );
}
