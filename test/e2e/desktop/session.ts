import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { BUS_CONFIG } from '../../../build/display.ts';

const WATCHER = 'org.kde.StatusNotifierWatcher';

function start(program: string, args: string[], env: object) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['pipe', 'pipe', 'ignore'] });
  onTestFinished(() => void child.kill());
  return child;
}

/** A desktop session for one test: a session bus, dunst for notifications and, if asked for, a tray host. */
export async function desktopSession({ tray = false } = {}) {
  const [address] = await once(start('dbus-daemon', [BUS_CONFIG, '--print-address'], {}).stdout, 'data');
  const env = { DBUS_SESSION_BUS_ADDRESS: String(address).trim() };
  const run = async (program: string, ...args: string[]) =>
    (await promisify(execFile)(program, args, { env: { ...process.env, ...env } })).stdout;
  const appears = (name: string) => run('gdbus', 'wait', '--session', '--timeout', '30', name);

  const askWatcher = (...method: string[]) =>
    run('gdbus', 'call', '--session', '-d', WATCHER, '-o', '/StatusNotifierWatcher', '-m', ...method);

  let printed = '';
  const dunst = start('dunst', ['-print', '-config', '-'], env);
  // Left to itself it takes a notification down after 10 s, and a slow test would have nothing to click or count.
  dunst.stdin.end('[urgency_normal]\ntimeout = 0\n');
  dunst.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  await appears('org.freedesktop.Notifications');
  if (tray) {
    start('status-notifier-watcher', [], env);
    await appears(WATCHER);
    // Any name that stays on the bus can stand for the panel.
    await askWatcher(`${WATCHER}.RegisterStatusNotifierHost`, 'org.freedesktop.Notifications');
  }

  const displayed = async () => Number(await run('dunstctl', 'count', 'displayed'));
  return {
    env,
    trayIcons: () => askWatcher('org.freedesktop.DBus.Properties.Get', WATCHER, 'RegisteredStatusNotifierItems'),
    /** Every notification that has arrived. */
    notifications: () =>
      [...printed.matchAll(/\tsummary: '(.*?)'\n\tbody: '(.*?)'\n\t/gs)].map(([, title, body]) => ({ title, body })),
    displayed,
    async clickNotification() {
      await expect.poll(displayed).toBeGreaterThan(0);
      await run('dunstctl', 'action', '0');
    },
  };
}
