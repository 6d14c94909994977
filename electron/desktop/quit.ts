import { app, dialog, powerMonitor } from 'electron';
import { t } from '../core/contract/messages/index.ts';
import { QUIT_SIGNALS } from '../core/host.ts';

/** Has a quit wait for the user's consent while any Codex is attached to a shared server. */
export function askBeforeQuitting(clients: () => number, onStay: () => void): void {
  let isAsking = false;
  let isSettled = false;
  // Nobody may be there to answer. These come before the handlers that quit.
  const settle = (): void => {
    isSettled = true;
  };
  for (const signal of QUIT_SIGNALS) process.prependListener(signal, settle);

  async function ask(): Promise<void> {
    isAsking = true;
    const { response } = await dialog.showMessageBox({
      type: 'question',
      title: app.name,
      message: t('launcher.quit', { clients: clients() }),
      detail: t('launcher.quit.detail'),
      buttons: [t('launcher.quit.stay'), t('launcher.quit.go')],
      defaultId: 0,
      cancelId: 0,
    });
    isAsking = false;
    if (response === 0) return onStay();
    settle();
    app.quit();
  }

  app.on('before-quit', (event) => {
    if (isSettled || clients() === 0) return;
    event.preventDefault();
    if (!isAsking) void ask();
  });
  if (process.platform === 'darwin') powerMonitor.on('shutdown', settle);
}
