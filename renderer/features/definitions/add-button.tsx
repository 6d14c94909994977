import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';

const AddDialog = lazyPart(() => import('./add-dialog.tsx'), 'AddDialog');

/** With a `name` and `settings`, the form starts from those. */
export function openAdd(props: ComponentProps<typeof AddDialog> = {}): void {
  openDialog(<AddDialog {...props} />);
}

export function AddButton(): ReactNode {
  const label = t('definitions.add');
  return (
    <Button
      look="primary"
      data-shrinks="if-crowded"
      aria-label={label}
      title={label}
      disabled={useLocked()}
      onClick={() => openAdd()}
    >
      <Plus />
      <span>{label}</span>
    </Button>
  );
}
