import { useSnapshot } from './snapshot.ts';

/** A revision for `useReply` that changes with any setting, also one outside the server, and with its catalogue. */
export function useConfigRevision(server?: string): string {
  return useSnapshot(
    ({ config, servers }) => `${config.revision}:${servers.find(({ name }) => name === server)?.revision}`,
  );
}
