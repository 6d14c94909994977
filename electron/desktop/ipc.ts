import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import type { AppEvent, Client } from '../core/contract/client.ts';
import { channels } from './channels.ts';
import { pageUrl } from './page.ts';

/**
 * Lets the page in `contents`, and no other sender, use the client.
 * Returns a function that sends the page an event, which waits until the page listens.
 */
export function connectPage(contents: WebContents, client: Promise<Client>): (event: AppEvent) => void {
  /** Null while the page listens. */
  let waiting: AppEvent[] | null = [];
  contents.ipc.on(channels.subscribe, (event) => {
    if (!isOurPage(event)) return;
    const events = waiting ?? [];
    waiting = null;
    events.forEach(send);
  });
  contents.on('render-process-gone', () => {
    waiting ??= [];
  });

  function isOurPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return senderFrame === contents.mainFrame && senderFrame.url.split('#')[0] === pageUrl;
  }

  /** What one turn has to tell goes as one message, so that an edit and its outcome are drawn in the same frame. */
  let lines: string[] = [];

  function flush(): void {
    if (lines.length > 0 && !contents.isDestroyed()) contents.send(channels.event, lines.join('\n'));
    lines = [];
  }

  function send(event: AppEvent): void {
    if (!waiting && lines.push(JSON.stringify(event)) === 1) setImmediate(flush);
  }

  contents.ipc.handle(channels.call, async (event, name, input) => {
    if (!isOurPage(event)) throw new Error('Only Patchbay’s own page may call it.');
    // The page learns what a command did before it gets the reply.
    return (await client).call(name, input).finally(flush);
  });
  void client.then(({ subscribe }) => {
    if (!contents.isDestroyed()) contents.once('destroyed', subscribe(send));
  });
  return (event) => void (waiting ? waiting.push(event) : send(event));
}
