import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, shell } from 'electron';
import { createApp } from '../core/app.ts';
import { dataFolder } from '../core/folders.ts';
import { registerPageScheme, servePage } from './page.ts';
import { mainWindow } from './window.ts';

async function openFile(file: string): Promise<void> {
  const failure = await shell.openPath(file);
  if (failure) shell.showItemInFolder(file);
}

async function run(): Promise<void> {
  registerPageScheme();
  await app.whenReady();
  const core = createApp({ env: process.env, desktop: { openFile } });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void core.dispose().finally(() => app.exit());
  });
  servePage();
  const show = mainWindow(core);
  show();
  app.on('second-instance', () => show());
}

// Electron keeps its single-instance lock in this folder, so there is one instance per PATCHBAY_HOME.
const userData = join(dataFolder(process.env), 'electron');
mkdirSync(userData, { recursive: true, mode: 0o700 });
app.setPath('userData', userData);

if (app.requestSingleInstanceLock()) void run();
else app.exit();
