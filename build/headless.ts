import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
  // Xvfb picks a free display itself, which `xvfb-run` cannot do safely when several runs start at once.
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [display] = await once(xvfb.stdout, 'data');
    return await runInForeground([...withoutNetwork(), 'dbus-run-session', '--', ...command], {
      ...env,
      DISPLAY: `:${Number(display)}`,
      WAYLAND_DISPLAY: undefined,
    });
  } finally {
    xvfb.kill();
  }
}
