import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { TomlTable } from '../config/toml/values.ts';
import { type Codex, spawnCodex } from './program.ts';
import { type CodexRpc, openRpc } from './rpc.ts';

/**
 * Starts a private app-server for a few short questions. It goes online unless plugins are disabled, and a thread
 * does so regardless, so open none. It exits when its input closes, and therefore also when Patchbay dies.
 * `patienceMs` is for longer work: it bounds both the process and each question.
 */
export function startAppServer(codex: Codex, args: string[] = [], patienceMs?: number): Promise<CodexRpc> {
  const child = spawnCodex(codex, ['app-server', '--disable', 'plugins', ...args], patienceMs);
  const stderr = text(child.stderr).catch(() => '');
  // A write to a Codex that has exited is reported through `ended`.
  child.stdin.on('error', () => {});
  return openRpc(
    {
      send: (line) => child.stdin.write(`${line}\n`),
      onText: (listener) => createInterface({ input: child.stdout }).on('line', listener),
      ended: new Promise((resolve) => {
        child.on('error', ({ message }) => resolve(message));
        child.on('close', async () => resolve(stripVTControlCharacters(await stderr).trim()));
      }),
      close: () => child.stdin.end(),
    },
    patienceMs,
  );
}

/** One of Codex's layers, with its values as written and secrets in clear. */
export type CodexLayer = { readonly name: { readonly type: string }; readonly config: TomlTable };

/** The layers that count in a folder, highest first. */
export async function readCodexLayers(rpc: CodexRpc, folder: string): Promise<CodexLayer[]> {
  const answer = await rpc.request('config/read', { cwd: folder, includeLayers: true });
  const { layers } = answer as { layers: (CodexLayer & { disabledReason?: string | null })[] };
  return layers.filter(({ disabledReason }) => !disabledReason);
}
