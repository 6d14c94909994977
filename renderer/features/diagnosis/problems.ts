import { create } from 'zustand';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';

/** The ids of the servers that are being measured, which goes on wherever the user looks, and a count of those done. */
const useMeasurements = create(() => ({ running: [] as readonly string[], ended: 0 }));

export function useIsMeasuring({ id }: ServerSummary): boolean {
  return useMeasurements(({ running }) => running.includes(id));
}

export async function measure({ id, name }: ServerSummary): Promise<void> {
  useMeasurements.setState(({ running }) => ({ running: [...running, id] }));
  await run('diagnosis.measure', { server: name });
  useMeasurements.setState(({ running, ended }) => ({
    running: running.filter((other) => other !== id),
    ended: ended + 1,
  }));
}

/** The problems of a server's last result with their fixes, the cause first. Empty until the core has answered. */
export function useProblems({ name, result }: ServerSummary): readonly Problem[] {
  const ended = useMeasurements((state) => state.ended);
  const reply = useReply('diagnosis.problems', { server: name }, `${useConfigRevision(name)}:${result?.at}:${ended}`);
  return (reply?.ok === false ? result?.problems : reply?.value) ?? [];
}
