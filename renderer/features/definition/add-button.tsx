import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';

/** Open it with a `name` and `settings` to start from those. */
export const AddDialog = lazyPart(() => import('./add-dialog.tsx'), 'AddDialog');

export function AddButton(): ReactNode {
  return (
    <Button look="primary" disabled={useLocked()} onClick={() => openDialog(<AddDialog />)}>
      {t('definition.add')}
    </Button>
  );
}
