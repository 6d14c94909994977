import type { MenuItemConstructorOptions } from 'electron';
import type { Client } from '../core/contract/client.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';
import type { ShowWindow } from './window.ts';

export function signInItems(_snapshot: Snapshot, _client: Client, _show: ShowWindow): MenuItemConstructorOptions[] {
  return [];
}
