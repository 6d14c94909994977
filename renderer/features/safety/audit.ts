import { create } from 'zustand';
import { useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';

export type SafetyTab = 'servers' | 'unasked' | 'keys';

/** `server` narrows the list of tools to one server's. */
export const useSafetyView = create<{ tab: SafetyTab; server?: string }>(() => ({ tab: 'servers' }));

export function showSafety(tab: SafetyTab, server?: string): void {
  useSafetyView.setState({ tab, server });
  showPage('safety');
}

/** A revision for `useReply` that changes with any setting and with any server's tools. */
export function useSafetyRevision(): string {
  return useSnapshot(({ config, servers }) => [config.revision, ...servers.map(({ revision }) => revision)].join());
}
