import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { openAdd } from '../import/open.tsx';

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
