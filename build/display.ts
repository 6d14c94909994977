import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** The option for a session bus on which nothing starts by itself. */
export const BUS_CONFIG = `--config-file=${join(import.meta.dirname, 'session-bus.conf')}`;

/** Starts an X server that shows nothing. Its number is this process's, so that no other run can have chosen it. */
export async function openDisplay(): Promise<{ name: string; close(): Promise<unknown> }> {
  const name = `:${process.pid}`;
  const xvfb = spawn(
    'Xvfb',
    [name, '-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const exited = once(xvfb, 'exit');
  const isReady = await Promise.race([once(xvfb.stdout, 'data').then(() => true), exited.then(() => false)]);
  if (!isReady) throw new Error(`Xvfb could not open the display ${name}.`);
  return {
    name,
    close() {
      xvfb.kill();
      return exited;
    },
  };
}
