import { create } from 'zustand';
import type { StoredKey } from '../../../electron/core/contract/api-keys.ts';
import type { Input, Reply } from '../../../electron/core/contract/commands/index.ts';
import type { Outcome } from '../../../electron/core/contract/outcome.ts';
import { useReply } from '../../store/reply.ts';
import { serverNamed, useConfigRevision } from '../../store/snapshot.ts';
import { run, useStatus } from '../../store/status.ts';
import { write } from '../../store/write.ts';

type KeyEdit = 'secrets.set' | 'secrets.moveTo' | 'secrets.remove';

/** Counts the edits of keys, since the config's revision tells nothing of the keychain or of `.env`. */
const useEdits = create(() => 0);

/** Every key, or one server's. */
export function useKeys(server?: string): Reply<StoredKey[]> | null {
  const entry = useStatus(
    ({ status }) => status.type === 'outcome' && 'entry' in status.outcome && status.outcome.entry,
  );
  return useReply('secrets.keys', { server }, `${useConfigRevision()}:${useEdits()}:${entry}`);
}

/** Edits a key, and tests again those of `servers` that have been tested with the old one. */
export async function writeKey<N extends KeyEdit>(
  name: N,
  input: Input<N>,
  servers: readonly string[],
): Promise<Reply<Outcome>> {
  const reply = await write<KeyEdit>(name, input as Input<KeyEdit>);
  if (!reply.ok) return reply;
  useEdits.setState((count) => count + 1, true);
  for (const server of new Set(servers)) {
    const { enabled, result } = serverNamed(server) ?? {};
    if (enabled && result) void run('servers.restart', { server });
  }
  return reply;
}
