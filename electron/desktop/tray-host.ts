import { promisify } from 'node:util';

const WATCHER = 'org.kde.StatusNotifierWatcher';
/** A busy desktop that was taken for one without a tray would have the app quit with its window. */
const PATIENCE_MS = 15_000;

/** Whether the desktop shows tray icons now. On Linux, making one succeeds even where nothing will show it. */
export async function hasTrayHost(): Promise<boolean> {
  if (process.platform !== 'linux') return true;
  const { execFile } = await import('node:child_process');
  const bus = ['--session', '--dest', WATCHER, '--object-path', '/StatusNotifierWatcher'];
  const question = ['--method', 'org.freedesktop.DBus.Properties.Get', WATCHER, 'IsStatusNotifierHostRegistered'];
  return promisify(execFile)('gdbus', ['call', ...bus, ...question], { timeout: PATIENCE_MS }).then(
    ({ stdout }) => stdout.includes('true'),
    () => false,
  );
}
