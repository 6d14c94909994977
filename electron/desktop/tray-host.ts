import { promisify } from 'node:util';

const WATCHER = 'org.kde.StatusNotifierWatcher';

/** Whether the desktop shows tray icons now. On Linux, making one succeeds even where nothing will show it. */
export async function hasTrayHost(): Promise<boolean> {
  if (process.platform !== 'linux') return true;
  const { execFile } = await import('node:child_process');
  const bus = ['--session', '--dest', WATCHER, '--object-path', '/StatusNotifierWatcher'];
  const question = ['--method', 'org.freedesktop.DBus.Properties.Get', WATCHER, 'IsStatusNotifierHostRegistered'];
  return promisify(execFile)('gdbus', ['call', ...bus, ...question], { timeout: 2000 }).then(
    ({ stdout }) => stdout.includes('true'),
    () => false,
  );
}
