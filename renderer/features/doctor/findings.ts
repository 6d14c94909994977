import { create } from 'zustand';
import type { DoctorReport } from '../../../electron/core/contract/commands/doctor.ts';
import type { Reply } from '../../../electron/core/contract/commands/index.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';

/** The last examination outlives the page, which so has something to show at once. */
export const useFindings = create<{ reply: Reply<DoctorReport> | null; revision?: string }>(() => ({ reply: null }));

let asked: string | undefined;

/** Findings depend on the files, on Codex's verdict, and on the tools that the servers offer. */
export function useFindingsRevision(): string {
  return useSnapshot(({ config, servers }) =>
    [config.revision, config.problems.length, ...servers.map(({ revision }) => revision)].join(),
  );
}

export async function examine(revision: string): Promise<void> {
  if (revision === asked) return;
  asked = revision;
  const reply = await client.call('doctor.examine', {});
  if (revision === asked) useFindings.setState({ reply, revision });
}
