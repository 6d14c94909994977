import { create } from 'zustand';
import type { Change } from '../../electron/core/contract/outcome.ts';
import type { Status } from './status.ts';

export type OpenDialog =
  | { readonly kind: 'history' }
  | { readonly kind: 'diff'; readonly entry: string; readonly change: Change }
  | { readonly kind: 'help' }
  | { readonly kind: 'status'; readonly status: Status };

export const useDialog = create<{ dialog: OpenDialog | null }>(() => ({ dialog: null }));

export function openDialog(dialog: OpenDialog): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null });
}
