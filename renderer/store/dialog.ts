import { createElement, Fragment, type ReactNode } from 'react';
import { create } from 'zustand';

export const useDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

let openings = 0;

/** Shows a dialog in place of the one that is open. The key keeps React from reusing a like one that has just closed. */
export function openDialog(dialog: ReactNode): void {
  useDialog.setState({ dialog: createElement(Fragment, { key: ++openings }, dialog) });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null });
}
