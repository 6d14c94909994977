import { useSnapshot } from './snapshot.ts';

/**
 * A revision for `useReply` that changes with any setting, also one outside the servers such as the model. While
 * servers start, snapshots can come faster than replies, so then only the servers' own revisions count.
 */
export function useConfigRevision(): unknown {
  return useSnapshot((snapshot) =>
    snapshot.servers.some(({ state }) => state === 'starting')
      ? snapshot.servers.map(({ revision }) => revision).join()
      : snapshot,
  );
}
