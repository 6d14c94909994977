import { app, BrowserWindow, nativeTheme } from 'electron';
import type { ActionName } from '../core/contract/actions.ts';
import type { Client } from '../core/contract/client.ts';
import { builtFile } from './built-file.ts';
import { reloadAfterCrashes } from './crashes.ts';
import { connectPage } from './ipc.ts';
import { confirmServer, followLinks } from './links.ts';
import { pageUrl } from './page.ts';
import { keepPlacement } from './placement.ts';

/** Brings the window to the front, on one server or for one action if that is given. */
export type ShowWindow = (server?: string, action?: ActionName) => void;

function backgroundColor(): string {
  return nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff';
}

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: app.name,
    icon: builtFile('icons/app.png'),
    width: 1180,
    height: 740,
    minWidth: 800,
    minHeight: 560,
    useContentSize: true,
    show: false,
    autoHideMenuBar: true,
    backgroundColor: backgroundColor(),
    webPreferences: {
      preload: builtFile('preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
    },
  });
  window.webContents.on('will-frame-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  reloadAfterCrashes(window);
  keepPlacement(window);
  window.show();
  return window;
}

/** The one window. Closing destroys it, which frees its memory, and showing makes it again. */
export function mainWindow(client: Promise<Client>): ShowWindow {
  let current: { window: BrowserWindow; send: ReturnType<typeof connectPage> } | undefined;
  nativeTheme.on('updated', () => current?.window.setBackgroundColor(backgroundColor()));

  const show: ShowWindow = (server, action) => {
    if (current) {
      if (current.window.isMinimized()) current.window.restore();
      current.window.show();
    } else {
      const window = createWindow();
      current = { window, send: connectPage(window.webContents, client) };
      // A window that has begun to close cannot be shown again.
      const forget = (): void => {
        if (current?.window === window) current = undefined;
      };
      window.once('close', forget).once('closed', forget);
      void window.loadURL(pageUrl);
    }
    const { window, send } = current;
    if (action) send({ type: 'action', action });
    if (server === undefined) return;
    void client.then(async (core) => (await confirmServer(window, core, server)) && send({ type: 'open', server }));
  };
  followLinks(show);
  return show;
}
