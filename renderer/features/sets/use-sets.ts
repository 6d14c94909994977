import { create } from 'zustand';
import type { SetList } from '../../../electron/core/contract/commands/sets.ts';
import { client } from '../../store/client.ts';
import { useFocusCount } from '../../store/focus.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { edit, inScope } from '../../store/write.ts';

const NONE: SetList = { sets: [], current: null };

const useRefreshes = create(() => ({ count: 0 }));

/** Sets are not in the snapshot, so whoever may have changed one has the window look again. */
export function refreshSets(): void {
  useRefreshes.setState(({ count }) => ({ count: count + 1 }));
}

// Undo can bring a set back, or take one away.
client.subscribe((event) => event.type === 'outcome' && event.outcome.kind === 'recorded' && refreshSets());

export function applySet(name: string): void {
  void edit('sets.apply', { name, ...inScope() }).then(refreshSets);
}

/** Changes whenever a set, or how it compares with the switches, may have. */
export function useSetsRevision(): string {
  return [useSnapshot(({ config }) => config.revision), useRefreshes(({ count }) => count), useFocusCount()].join();
}

export function useSets(): SetList | null {
  const reply = useReply('sets.list', {}, useSetsRevision());
  return reply && (reply.ok ? reply.value : NONE);
}
