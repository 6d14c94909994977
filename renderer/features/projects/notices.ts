import { create } from 'zustand';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { client } from '../../store/client.ts';
import { useFocusCount } from '../../store/focus.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { folderName } from './folder-name.ts';

/** `isKnown` is false until the first look, which comes after that for changed tools. */
export const useNotices = create<{ notices: readonly Problem[]; isKnown: boolean }>(() => ({
  notices: [],
  isKnown: false,
}));

/** With the project's name in place of its path. */
export function describeNotice(notice: Problem): string {
  const folder = folderName(String(notice.params.folder));
  return describeProblem({ ...notice, params: { ...notice.params, folder, file: `${folder}/.codex/config.toml` } });
}

let asked = 0;

export async function refreshNotices(): Promise<void> {
  const own = ++asked;
  const reply = await client.call('projects.notices', { all: true });
  if (own === asked) useNotices.setState({ isKnown: true, ...(reply.ok && { notices: reply.value }) });
}

const useEdits = create(() => 0);

client.subscribe(({ type }) => type === 'outcome' && useEdits.setState((count) => count + 1));

/** Only the files in view are watched. The others change through an edit, or while the user is in another window. */
export function useProjectsRevision(): string {
  return [useFocusCount(), useSnapshot(({ config }) => config.revision), useEdits()].join();
}
