import { Notification } from 'electron';
import { builtFile } from './built-file.ts';
import { dismiss, miss } from './missed.ts';
import { oneLine } from './one-line.ts';

export type Notice = { readonly title: string; readonly lines: readonly string[] };

/** A notification that is garbage-collected no longer reports its click. */
const showing = new Set<Notification>();

function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Shows plain text as a system notification or, failing that, in the tray. Returns a function that withdraws it. */
export function notify({ title, lines }: Notice, onClick: () => void): () => void {
  const body = lines.map((line) => oneLine(line, 200)).join('\n');
  const notification = new Notification({
    title: oneLine(title, 100),
    body: process.platform === 'linux' ? escapeMarkup(body) : body,
    ...(process.platform !== 'darwin' && { icon: builtFile('icons/app.png') }),
  });
  showing.add(notification);
  notification.on('click', onClick).on('close', () => showing.delete(notification));
  const fallback = { title, lines, onClick };
  notification.on('failed', () => showing.delete(notification) && miss(fallback));
  if (Notification.isSupported()) notification.show();
  else notification.emit('failed');
  return () => {
    showing.delete(notification);
    notification.close();
    dismiss(fallback);
  };
}
