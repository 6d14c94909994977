import type { ComponentProps } from 'react';
import { openDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const AddDialog = lazyPart(() => import('./add-dialog.tsx'), 'AddDialog');
const ExportDialog = lazyPart(() => import('./export-dialog.tsx'), 'ExportDialog');

/** With a `name` and `settings`, the form starts from those. */
export function openAdd(props: ComponentProps<typeof AddDialog> = {}): void {
  openDialog(<AddDialog {...props} />);
}

/** With a server, only that one is chosen at first. */
export function openExport(server?: string): void {
  openDialog(<ExportDialog server={server} />);
}
