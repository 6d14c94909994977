import type { ReactNode } from 'react';
import { create } from 'zustand';

export const useDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

/** Shows a dialog in place of the one that is open. */
export function openDialog(dialog: ReactNode): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  openDialog(null);
}
