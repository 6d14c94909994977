import { app, BrowserWindow, dialog, type OpenDialogOptions, shell } from 'electron';
import { createApp } from '../core/app.ts';
import { checked } from '../core/contract/checked.ts';
import type { Client } from '../core/contract/client.ts';
import { traceOf } from '../core/contract/problem.ts';
import { loginItem } from './login-item.ts';

/** Opens a file in the system's editor, or shows it in its folder when no program handles it. */
async function openFile(file: string): Promise<void> {
  const reveal = (): void => shell.showItemInFolder(file);
  if (process.platform !== 'linux') {
    const failure = await shell.openPath(file);
    if (failure) reveal();
    return;
  }
  // On Linux `shell.openPath` never settles. `xdg-open` may run as long as the editor does, so it is not awaited.
  const { spawn } = await import('node:child_process');
  spawn('xdg-open', [file], { detached: true, stdio: 'ignore' })
    .once('error', reveal)
    .once('exit', (code) => code && reveal());
}

async function chooseFolder(defaultPath: string): Promise<string | null> {
  const options: OpenDialogOptions = { defaultPath, properties: ['openDirectory'] };
  const parent = BrowserWindow.getFocusedWindow();
  const { filePaths } = await (parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options));
  return filePaths[0] ?? null;
}

/** Starts the core. From now on, quitting waits until it has stopped every server. */
export function startCore(headStart: Promise<void>): Client {
  const core = createApp({
    env: process.env,
    desktop: {
      openFile,
      chooseFolder,
      headStart,
      loginItem,
      languages: () => app.getPreferredSystemLanguages(),
    },
  });
  // A second request to quit must not cut the first one short.
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => core.dispose().finally(() => app.exit()));
  const logFault = (error: unknown): void => void core.call('support.logFault', { detail: traceOf(error) });
  // The app goes on, since one fault is no reason to lose the tray and the edits under way.
  process.on('unhandledRejection', logFault).on('uncaughtException', logFault);
  // The page is about to ask for these. One turn lets the rest of its script through, which then runs meanwhile.
  setImmediate(() => {
    void core.call('snapshot', {});
    void core.call('preferences.language', {});
  });
  return checked(core);
}
