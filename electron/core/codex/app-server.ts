import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { type Codex, spawnCodex } from './program.ts';
import { type CodexRpc, openRpc } from './rpc.ts';

/**
 * Starts a private app-server for a few short questions. It goes online unless plugins are disabled, and a thread
 * does so regardless, so open none. It exits when its input closes, and therefore also when Patchbay dies.
 */
export function startAppServer(codex: Codex): Promise<CodexRpc> {
  const child = spawnCodex(codex, ['app-server', '--disable', 'plugins']);
  const stderr = text(child.stderr).catch(() => '');
  // A write to a Codex that has exited is reported through `ended`.
  child.stdin.on('error', () => {});
  return openRpc({
    send: (line) => child.stdin.write(`${line}\n`),
    onText: (listener) => createInterface({ input: child.stdout }).on('line', listener),
    ended: new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(message));
      child.on('close', async () => resolve(stripVTControlCharacters(await stderr).trim()));
    }),
    close: () => child.stdin.end(),
  });
}

/** The config as Codex merges it for a folder, with secrets in clear. */
export async function readCodexConfig(rpc: CodexRpc, folder: string): Promise<Record<string, unknown>> {
  const { config } = (await rpc.request('config/read', { cwd: folder })) as { config: Record<string, unknown> };
  return config;
}
