import { create } from 'zustand';
import { client } from '../../store/client.ts';
import { useDrawn } from '../../store/drawn.ts';
import { isEqual } from '../../store/identity.ts';
import { useMirror } from '../../store/snapshot.ts';

const useCounts = create<{ counts: ReadonlyMap<string, number> }>(() => ({ counts: new Map() }));

async function refresh(): Promise<void> {
  if (!useDrawn.getState()) return;
  const reply = await client.call('changes.pending', {});
  if (reply.ok && !isEqual(reply.value, [...useCounts.getState().counts])) {
    useCounts.setState({ counts: new Map(reply.value) });
  }
}

useDrawn.subscribe(refresh);
useMirror.subscribe(refresh);
// The CLI accepts changes too.
window.addEventListener('focus', refresh);

/** How many changes of a server wait to be accepted. */
export function usePendingChanges(server: string): number {
  return useCounts(({ counts }) => counts.get(server) ?? 0);
}
