import { create } from 'zustand';
import type { SetList } from '../../../electron/core/contract/commands/sets.ts';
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
