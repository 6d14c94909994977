import { promisify } from 'node:util';
import { app } from 'electron';
import type { Client } from '../core/contract/client.ts';
import { announceToolChanges } from './changes.ts';
import { announceFailures } from './failures.ts';
import { announceLauncherTroubles } from './launcher.ts';
import { installMenu } from './menu.ts';
import { showTray } from './tray.ts';
import type { ShowWindow } from './window.ts';

const WATCHER = 'org.kde.StatusNotifierWatcher';
/** A busy desktop that was taken for one without a tray would have the app quit with its window. */
const PATIENCE_MS = 15_000;

/** Whether the desktop shows tray icons now. On Linux, making one succeeds even where nothing will show it. */
async function hasTrayHost(): Promise<boolean> {
  if (process.platform !== 'linux') return true;
  const { execFile } = await import('node:child_process');
  const bus = ['--session', '--dest', WATCHER, '--object-path', '/StatusNotifierWatcher'];
  const question = ['--method', 'org.freedesktop.DBus.Properties.Get', WATCHER, 'IsStatusNotifierHostRegistered'];
  return promisify(execFile)('gdbus', ['call', ...bus, ...question], { timeout: PATIENCE_MS }).then(
    ({ stdout }) => stdout.includes('true'),
    () => false,
  );
}

type Presence = {
  /** Without a tray icon, an app without a window could be neither seen nor quit. */
  isVisible(): Promise<boolean>;
};

/** All that the user sees of the app outside its window. */
export function establishPresence(client: Client, show: ShowWindow): Presence {
  // Windows shows no notification of an app without an id.
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? app.name : process.execPath);
  void client.call('preferences.language', {}).then(() => installMenu(show));
  client.subscribe(({ type }) => type === 'language' && installMenu(show));
  showTray(client, show);
  announceFailures(client, show);
  announceToolChanges(client, show);
  announceLauncherTroubles(client, show);
  // An icon that found no host when it was made does not move to one that comes later.
  const foundHost = hasTrayHost();
  return { isVisible: async () => (await foundHost) && hasTrayHost() };
}
