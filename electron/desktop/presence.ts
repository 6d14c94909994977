import { join } from 'node:path';
import { app } from 'electron';
import type { Client } from '../core/contract/client.ts';
import { announceToolChanges } from './changes.ts';
import { announceFailures } from './failures.ts';
import { installMenu } from './menu.ts';
import { showTray } from './tray.ts';
import { hasTrayHost } from './tray-host.ts';
import type { ShowWindow } from './window.ts';

type Presence = {
  /** Without a tray icon, an app without a window could be neither seen nor quit. */
  isVisible(): Promise<boolean>;
};

/** All that the user sees of the app outside its window. */
export function establishPresence(client: Client, show: ShowWindow, dataFolder: string): Presence {
  // Windows shows no notification of an app without an id.
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? app.name : process.execPath);
  void client.call('preferences.language', {}).then(() => installMenu(show));
  client.subscribe(({ type }) => type === 'language' && installMenu(show));
  showTray(client, show, dataFolder);
  announceFailures(client, show, join(dataFolder, 'notified.json'));
  announceToolChanges(client, show, join(dataFolder, 'tool-changes', 'notified.json'));
  // An icon that found no host when it was made does not move to one that comes later.
  const foundHost = hasTrayHost();
  return { isVisible: async () => (await foundHost) && hasTrayHost() };
}
