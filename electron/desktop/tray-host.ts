import { promisify } from 'node:util';

/** Whether the desktop shows tray icons now. On Linux, making one succeeds even where nothing will show it. */
export async function hasTrayHost(): Promise<boolean> {
  if (process.platform !== 'linux') return true;
  const { execFile } = await import('node:child_process');
  const bus = ['--session', '--dest', 'org.freedesktop.DBus', '--object-path', '/org/freedesktop/DBus'];
  const question = ['--method', 'org.freedesktop.DBus.NameHasOwner', 'org.kde.StatusNotifierWatcher'];
  return promisify(execFile)('gdbus', ['call', ...bus, ...question], { timeout: 2000 }).then(
    ({ stdout }) => stdout.includes('true'),
    () => false,
  );
}
