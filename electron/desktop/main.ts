import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { createApp } from '../core/app.ts';
import { dataFolder } from '../core/folders.ts';
import { announceFailures } from './failures.ts';
import { installMenu } from './menu.ts';
import { openFile } from './open-file.ts';
import { registerPageScheme, servePage } from './page.ts';
import { showTray } from './tray.ts';
import { hasTrayHost } from './tray-host.ts';
import { mainWindow } from './window.ts';

const folder = dataFolder(process.env);

async function run(): Promise<void> {
  registerPageScheme();
  Menu.setApplicationMenu(null);
  // Windows shows no notification of an app without an id.
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? app.name : process.execPath);
  await app.whenReady();

  const core = createApp({ env: process.env, desktop: { openFile } });
  // A second request to quit must not cut the first one short.
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => core.dispose().finally(() => app.exit()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.quit());

  servePage();
  const show = mainWindow(core);
  show();
  app.on('second-instance', () => show());
  app.on('activate', () => show());
  // Without a tray, an app without a window could be neither seen nor quit.
  app.on('window-all-closed', async () => (await hasTrayHost()) || app.quit());

  installMenu();
  showTray(core, show);
  announceFailures(core, show, join(folder, 'notified.json'));
}

// Electron keeps its single-instance lock in this folder, so there is one instance per PATCHBAY_HOME.
const userData = join(folder, 'electron');
mkdirSync(userData, { recursive: true, mode: 0o700 });
app.setPath('userData', userData);

if (app.requestSingleInstanceLock()) void run();
else app.exit();
