import { app } from 'electron';
import { createApp } from '../core/app.ts';
import { checked } from '../core/contract/checked.ts';
import type { Client } from '../core/contract/client.ts';
import { traceOf } from '../core/contract/problem.ts';
import { chooseFolder } from './choose-folder.ts';
import { loginItem } from './login-item.ts';
import { openFile } from './open-file.ts';
import { askBeforeQuitting } from './quit.ts';

/** Starts the core. From now on, quitting waits until it has stopped every server. */
export function startCore(headStart: Promise<void>, show: () => void): Client {
  let clients = 0;
  function onSharedClients(count: number): void {
    clients = count;
  }
  const core = createApp({
    env: process.env,
    desktop: {
      openFile,
      chooseFolder,
      headStart,
      loginItem,
      onSharedClients,
      languages: () => app.getPreferredSystemLanguages(),
    },
  });
  askBeforeQuitting(() => clients, show);
  // A second request to quit must not cut the first one short.
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => core.dispose().finally(() => app.exit()));
  const logFault = (error: unknown): void => void core.call('support.logFault', { detail: traceOf(error) });
  // The app goes on, since its end would take every shared server with it.
  process.on('unhandledRejection', logFault).on('uncaughtException', logFault);
  return checked(core);
}
