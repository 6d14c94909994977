import { createElement, Fragment, type ReactNode } from 'react';
import { create } from 'zustand';
import type { ServerSummary } from '../../electron/core/contract/snapshot.ts';
import { serverNamed } from './snapshot.ts';

/** `server` is the one that the dialog is about. */
export const useDialog = create<{ dialog: ReactNode; server?: ServerSummary }>(() => ({ dialog: null }));

let openings = 0;

/** The key keeps React from reusing a like dialog that has just closed. */
function show(dialog: ReactNode, server?: ServerSummary): void {
  useDialog.setState({ dialog: createElement(Fragment, { key: ++openings }, dialog), server });
}

/** Shows a dialog in place of the one that is open. */
export function openDialog(dialog: ReactNode): void {
  show(dialog);
}

/** Shows a dialog about one server. It closes if another server takes that name, and so never acts on the other. */
export function openServerDialog(server: string, dialog: ReactNode): void {
  show(dialog, serverNamed(server));
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null, server: undefined });
}
