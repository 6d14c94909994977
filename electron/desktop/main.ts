import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { app, Menu } from 'electron';
import type { Client } from '../core/contract/client.ts';
import { dataFolder, QUIT_SIGNALS, useCompileCache } from '../core/host.ts';
import { startedAtLogin } from './login-item.ts';
import { registerPageScheme, servePage } from './page.ts';
import { mainWindow } from './window.ts';

/** The tray, the menus and all other processes wait this long, so as not to hold up the window's first frame. */
const WINDOW_HEAD_START_MS = 500;

const folder = dataFolder(process.env);
const userData = join(folder, 'electron');

/** The page gets its files through this thread, so it has a turn before each long step, and draws during the last. */
async function loadCore(headStart: Promise<void>): Promise<Client> {
  await setImmediate();
  const { startCore } = await import('./core.ts');
  await setImmediate();
  return startCore(headStart);
}

async function run(): Promise<void> {
  useCompileCache(process.env);
  registerPageScheme();
  Menu.setApplicationMenu(null);
  // Serving the page takes Node's fetch. This loads it while Chromium's other processes start.
  Response.error();
  await app.whenReady();
  // Electron's own handlers let a second signal kill the app. These replace them only if Node has had none so far,
  // and libraries of the core add some as they load.
  for (const signal of QUIT_SIGNALS) process.on(signal, () => app.quit());

  const served = servePage();
  const headStart = setTimeout(WINDOW_HEAD_START_MS);
  const core = Promise.race([served, headStart]).then(() => loadCore(headStart));
  const show = mainWindow(core);
  const isQuiet = startedAtLogin();
  if (!isQuiet) show();
  app.on('second-instance', () => show());
  app.on('activate', () => show());

  const presence = core.then(async (client) => {
    await headStart;
    return (await import('./presence.ts')).establishPresence(client, show);
  });
  app.on('window-all-closed', async () => (await (await presence).isVisible()) || app.quit());
  if (isQuiet && !(await (await presence).isVisible())) show();
}

// Electron keeps its single-instance lock in this folder, so there is one instance per PATCHBAY_HOME.
mkdirSync(userData, { recursive: true, mode: 0o700 });
app.setPath('userData', userData);

if (app.requestSingleInstanceLock()) void run();
else app.exit();
