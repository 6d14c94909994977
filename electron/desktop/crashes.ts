import { app, type BrowserWindow, dialog } from 'electron';

const RELOADS = 3;
const WITHIN_MS = 60_000;

async function askToReload(window: BrowserWindow, reason: string): Promise<boolean> {
  // The catalogue would hold up the first frame.
  const { t } = await import('../core/contract/messages/index.ts');
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: app.name,
    message: t('internal-error', { detail: `renderer ${reason}` }),
    buttons: [t('sign-in.retry'), t('menu.close')],
    cancelId: 1,
  });
  return response === 0;
}

/** The servers belong to the main process, so a new page finds them as they were. One that keeps crashing waits for the user. */
export function reloadAfterCrashes(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    const now = performance.now();
    crashes = [...crashes.filter((at) => now - at < WITHIN_MS), now];
    const isWanted = crashes.length <= RELOADS || (await askToReload(window, reason));
    // Chromium is still tearing the old page down.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (isWanted) window.reload();
      else window.close();
    });
  });
}
