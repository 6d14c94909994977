import { create } from 'zustand';
import { type Draft, emptyDraft } from './draft.ts';

/** Unsaved settings by server, and under undefined the top level's. They outlive the form that shows them. */
const useDrafts = create<{ drafts: ReadonlyMap<string | undefined, Draft> }>(() => ({ drafts: new Map() }));

export function useDraft(server: string | undefined): Draft {
  return useDrafts(({ drafts }) => drafts.get(server) ?? emptyDraft);
}

export function keepDraft(server: string | undefined, draft: Draft): void {
  useDrafts.setState(({ drafts }) => ({ drafts: new Map(drafts).set(server, draft) }));
}

export function renameDraft(server: string, name: string): void {
  keepDraft(name, useDrafts.getState().drafts.get(server) ?? emptyDraft);
  keepDraft(server, emptyDraft);
}
