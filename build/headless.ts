import { spawnSync } from 'node:child_process';
import { BUS_CONFIG, openDisplay } from './display.ts';
import { electronRuntime } from './electron-runtime.ts';
import { runInForeground } from './foreground.ts';
import { installSystemPackages } from './system-packages.ts';

/** A command prefix that leaves only loopback, since Codex calls its vendor's hosts by default. */
function withoutNetwork(): string[] {
  const loopbackUp = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const prefix =
    process.getuid?.() === 0
      ? ['--net', ...loopbackUp]
      : ['--net', '--map-current-user', '--keep-caps', ...loopbackUp, 'setpriv', '--ambient-caps=-all'];
  if (spawnSync('unshare', [...prefix, 'true']).status === 0) return ['unshare', ...prefix];
  console.log('This host allows no network namespace, so Codex can reach the network.');
  return [];
}

/**
 * Runs Node with Electron's path in `ELECTRON_PROGRAM`, and gives its exit code. On Linux it gets a display, a
 * session bus and a network of its own.
 */
export async function runHeadless(nodeArgs: readonly string[]): Promise<number> {
  const command = [process.execPath, ...nodeArgs];
  const env = { ...process.env, ELECTRON_PROGRAM: electronRuntime() };
  if (process.platform !== 'linux') return runInForeground(command, env);

  installSystemPackages();
  const display = await openDisplay();
  try {
    return await runInForeground([...withoutNetwork(), 'dbus-run-session', BUS_CONFIG, '--', ...command], {
      ...env,
      DISPLAY: display.name,
      WAYLAND_DISPLAY: undefined,
    });
  } finally {
    await display.close();
  }
}
