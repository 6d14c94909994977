import type { ComponentProps } from 'react';
import { openDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const ImportDialog = lazyPart(() => import('./import-dialog.tsx'), 'ImportDialog');
const ExportDialog = lazyPart(() => import('./export-dialog.tsx'), 'ExportDialog');

export function openImport(props: ComponentProps<typeof ImportDialog> = {}): void {
  openDialog(<ImportDialog {...props} />);
}

/** With a server, only that one is chosen at first. */
export function openExport(server?: string): void {
  openDialog(<ExportDialog server={server} />);
}
