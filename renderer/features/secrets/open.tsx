import type { ComponentProps } from 'react';
import { openServerDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const EnterKeyDialog = lazyPart(() => import('./enter-key-dialog.tsx'), 'EnterKeyDialog');

export function openEnterKey(props: ComponentProps<typeof EnterKeyDialog>): void {
  openServerDialog(props.server, <EnterKeyDialog {...props} />);
}
