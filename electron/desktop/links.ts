import { app, type BrowserWindow, dialog } from 'electron';
import type { Client } from '../core/contract/client.ts';
import { linkedServer } from '../core/contract/link.ts';
import type { ProblemCode } from '../core/contract/messages/index.ts';

const NO_SUCH_SERVER: readonly ProblemCode[] = ['unknown-server', 'unknown-server-near', 'server-ignored'];

/** Any web page can make a link, and must not fill the screen with one. */
const MAX_MESSAGE_LENGTH = 400;

/** macOS does not pass the link that starts the app as an argument, but sends it before the app is ready. */
const atStart = [...process.argv];
app.once('open-url', (_event, link) => atStart.push(link));

/** Shows the server of the link that started the app, and of each later one. */
export function followLinks(show: (server: string) => void): void {
  function follow(words: readonly string[]): void {
    const server = words.map(linkedServer).find((name) => name !== undefined);
    if (server !== undefined) show(server);
  }
  follow(atStart);
  app.on('second-instance', (_event, argv) => follow(argv));
  app.on('open-url', (_event, link) => follow([link]));
}

let isTelling = false;

/** Whether the window can show this server. If the name is at fault, the window says so. */
export async function confirmServer(window: BrowserWindow, client: Client, server: string): Promise<boolean> {
  const reply = await client.call('settings.list', { server });
  if (reply.ok || !NO_SUCH_SERVER.includes(reply.problem.code)) return reply.ok;
  const { describeProblem } = await import('../core/contract/describe.ts');
  if (isTelling || window.isDestroyed()) return false;
  isTelling = true;
  const message = describeProblem(reply.problem).slice(0, MAX_MESSAGE_LENGTH);
  await dialog.showMessageBox(window, { type: 'warning', title: app.name, message });
  isTelling = false;
  return false;
}
