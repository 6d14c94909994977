import { create } from 'zustand';
import { client } from '../../store/client.ts';
import { useFirstFrame } from '../../store/drawn.ts';
import { isEqual } from '../../store/identity.ts';
import { serverNamed, useMirror } from '../../store/snapshot.ts';

/** By server `id`. */
const useCounts = create<{ counts: ReadonlyMap<string | undefined, number> }>(() => ({ counts: new Map() }));

async function refresh(): Promise<void> {
  if (!useFirstFrame.getState()) return;
  const reply = await client.call('changes.pending', {});
  if (!reply.ok) return;
  const counts = new Map(reply.value.map(([name, count]) => [serverNamed(name)?.id, count]));
  if (!isEqual([...counts], [...useCounts.getState().counts])) useCounts.setState({ counts });
}

useFirstFrame.subscribe(refresh);
useMirror.subscribe(refresh);
// The CLI accepts changes too.
window.addEventListener('focus', refresh);

/** By server `id`, how many changes wait to be accepted. */
export function usePendingCounts(): ReadonlyMap<string | undefined, number> {
  return useCounts(({ counts }) => counts);
}

/** How many changes of a server wait to be accepted. */
export function usePendingChanges(id: string): number {
  return useCounts(({ counts }) => counts.get(id) ?? 0);
}
